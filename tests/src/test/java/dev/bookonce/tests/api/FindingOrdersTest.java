package dev.bookonce.tests.api;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.client.Resource;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Searching, the lists, and the pointers behind both. */
class FindingOrdersTest extends OnShopify {
    private static final String YEAR = "from=2026-01-01&to=2026-12-31";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#1002",
                "Order #1002",
                "order 1002",
                "inv-1",
                "Invoice INV-1",
                "po 77/b",
                "https://admin.shopify.com/store/acme/orders/ID?x=1",
                "https://acme.myshopify.com/admin/orders/ID"
            })
    void anOrderIsFoundAsAPersonWouldNameIt(String typed) {
        shop.place(item("CAP", 1, "5.00"));
        PracticeOrder order = shop.place(
                        basket(item("MUG", 1, "10.00")).contact(contact -> contact.withPoNumber("PO 77/B")))
                .pay();
        sync();

        assertThat(loosely(typed.replace("ID", order.id()))).containsExactly("#1002");
    }

    @Test
    void aPoNumberNeverStandsForANameAndOnlyALooseSearchTakesIt() {
        shop.place(item("CAP", 1, "5.00"));
        shop.place(basket(item("MUG", 1, "10.00")).contact(contact -> contact.withPoNumber("1001")));
        shop.place(basket(item("MUG", 1, "10.00")).contact(contact -> contact.withPoNumber("7777")));
        sync();

        assertThat(loosely("1001")).containsExactly("#1001");
        assertThat(loosely("7777")).containsExactly("#1003");
        assertThat(names("/search?q=7777")).isEmpty();
    }

    @Test
    void aPoNumberFollowsAnEditAndGoesWithThePersonalData() {
        PracticeOrder order = shop.place(
                        basket(item("MUG", 1, "10.00")).contact(contact -> contact.withPoNumber("OLD")))
                .pay();
        sync();
        order.contact(contact -> contact.withPoNumber("NEW"));
        sync();
        books.call("PATCH", "/documents/INV-000001", "{\"details\": {\"reference\": \"MINE\"}}")
                .ok();
        assertThat(Stream.of("OLD", "NEW", "MINE").map(this::loosely).map(List::size))
                .containsExactly(0, 1, 1);

        books.call("DELETE", "/orders/" + order.id() + "/personal-data", "").ok();
        world.process();

        assertThat(Stream.of("NEW", "MINE").map(this::loosely)).allMatch(List::isEmpty);
        assertThat(world.storage().everything()).doesNotContain("#references");
    }

    @Test
    void anOrderThatCameWhileShopifyWasDownIsFoundByItsName() {
        shop.place(item("MUG", 1, "10.00")).pay();
        shop.api().failWith(503);
        sync();

        assertThat(names("/search?q=#1001")).containsExactly("#1001");
        assertThat(names("/orders-placed?status=waiting&" + YEAR)).containsExactly("#1001");
    }

    @Test
    void ordersArePagedNewestFirstAndFilteredByDayAndStatus() {
        for (int day = 0; day < 6; day++) {
            shop.place(day == 2 ? basket(item("MUG", 1, "10.00")).test() : basket(item("MUG", 1, "10.00")))
                    .pay();
            world.pass(Duration.ofDays(1));
        }
        shop.place(item("MUG", 1, "10.00")).pay().misbehave().addUnknownSale("1.00");
        world.sweep();

        assertThat(all("/orders-placed?limit=2&from=2026-01-16&to=2026-01-19", "name"))
                .containsExactly("#1005", "#1004", "#1003", "#1002");
        assertThat(all("/orders-placed?limit=2&status=skipped&" + YEAR, "name")).containsExactly("#1003");
        assertThat(all("/orders-placed?status=held&" + YEAR, "name")).containsExactly("#1007");
        assertThat(all("/orders-placed?status=held&from=2026-01-01&to=2026-01-20", "name"))
                .isEmpty();
        assertThat(books.get("/orders-placed?" + YEAR).path("complete").asBoolean())
                .isTrue();
        assertThat(books.call("GET", "/orders-placed?status=paid&" + YEAR, "").status())
                .isEqualTo(400);
    }

    @Test
    void documentsArePagedAndFilteredByDayAndKind() {
        for (int day = 0; day < 4; day++) {
            shop.place(item("MUG", 2, "10.00")).pay().refund("MUG", 1);
            sync();
            world.pass(Duration.ofDays(1));
        }

        assertThat(all("/documents?limit=3&from=2026-01-16&to=2026-01-17", "number"))
                .containsExactly("INV-000002", "CN-000002", "INV-000003", "CN-000003");
        assertThat(all("/documents?limit=2&kind=credit_note&" + YEAR, "total"))
                .containsExactly("-10.00", "-10.00", "-10.00", "-10.00");
    }

    @Test
    void theLatestDocumentsAreFoundBehindAnyNumberOfOtherEntriesAndAChangedPrefix() {
        var orders = new ArrayList<PracticeOrder>();
        IntStream.range(0, 70)
                .forEach(order -> orders.add(shop.place(item("MUG", 2, "10.00")).pay()));
        sync();
        world.pass(Duration.ofHours(1));
        configure(settings -> settings.putObject("invoiceSeries").put("prefix", "RE-"));
        shop.place(item("MUG", 2, "10.00")).pay().refund("MUG", 1);
        sync();
        orders.forEach(PracticeOrder::fulfil);
        sync();

        assertThat(all("/documents?limit=3", "number")).containsExactly("CN-000001", "RE-000071", "INV-000070");
    }

    @Test
    void eitherEndOfAListsDaysMayBeLeftOpen() {
        for (int day = 0; day < 3; day++) {
            shop.place(item("MUG", 1, "10.00")).pay();
            sync();
            world.pass(Duration.ofDays(100));
        }

        assertThat(names("/orders-placed")).containsExactly("#1003", "#1002", "#1001");
        assertThat(names("/orders-placed?from=2026-02-01")).containsExactly("#1003", "#1002");
        assertThat(names("/orders-placed?to=2026-02-01")).containsExactly("#1001");
        assertThat(all("/documents?from=2026-02-01", "number")).containsExactly("INV-000002", "INV-000003");
        assertThat(all("/documents?to=2026-02-01", "number")).containsExactly("INV-000001");
    }

    @Test
    void anOrderOfARareStatusIsOnTheFirstPage() {
        shop.place(basket(item("MUG", 1, "10.00")).test());
        world.pass(Duration.ofDays(1));
        IntStream.range(0, 9).forEach(order -> shop.place(item("MUG", 1, "10.00")));
        sync();

        assertThat(names("/orders-placed?status=skipped&limit=2")).containsExactly("#1001");
    }

    private List<String> loosely(String text) {
        return names("/search?match=loosely&q=" + text);
    }

    private List<String> names(String path) {
        return books.get(path)
                .path("items")
                .valueStream()
                .map(order -> fields(order, "name"))
                .toList();
    }

    private List<String> all(String path, String field) {
        return Resource.pages(
                        after -> books.get(path + (after == null ? "" : "&after=" + after)),
                        page -> page.path("next").stringValue(null))
                .flatMap(page -> page.path("items").valueStream())
                .map(item -> fields(item, field))
                .toList();
    }
}
