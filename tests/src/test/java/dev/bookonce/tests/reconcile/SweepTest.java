package dev.bookonce.tests.reconcile;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.histories.Step;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.ShopBooks;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest extends OnShopify {
    @Test
    @DisplayName("An order paid and refunded with no webhook is booked by the sweep")
    void anOrderWithNoWebhookIsBookedByTheSweep() {
        var order = shop.place(item("MUG", 10, "10.00")).pay();
        world.pass(Duration.ofMinutes(1));
        order.refund("MUG", 1);

        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "CN-000001 10.00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Asia/Singapore", "Pacific/Honolulu"})
    @DisplayName("A change after the last sweep is found in any time zone")
    void aChangeIsFoundInAnyTimeZone(String zone) {
        var order = shop.timeZone(ZoneId.of(zone)).place(item("MUG", 1, "10.00"));
        world.sweep();
        world.pass(Duration.ofMinutes(30));
        order.pay();

        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 10.00");
    }

    @Test
    @DisplayName("300 orders of one second are found, and one that changes between two pages")
    void ordersOfOneSecondAreFoundAndOneThatChangesMeanwhile() {
        List<PracticeOrder> orders = place(300);
        world.pass(Duration.ofHours(1));
        world.ports()
                .table()
                .onceAfter(
                        writes -> writes.get(0).key().sort().equals("sweep"),
                        () -> orders.get(250).pay());

        world.sweep();

        assertThat(books.stock()).containsExactly("MUG 300 0");
        assertThat(books.documents()).containsExactly("INV-000001 10.00");
    }

    @Test
    @DisplayName("An order that reaches the search index late, behind a newer one, is found")
    void anOrderThatReachesTheIndexLateIsFound() {
        world.pass(Duration.ofHours(1));
        shop.searchLag(Duration.ofSeconds(60)).place(item("LATE", 1, "10.00"));
        world.pass(Duration.ofSeconds(30));
        shop.searchLag(Duration.ZERO).place(item("MUG", 1, "10.00"));
        world.reconcile(world.ports().now());
        world.process();
        assertThat(books.stock()).containsExactly("MUG 1 0");

        world.sweep();

        assertThat(books.stock()).containsExactly("LATE 1 0", "MUG 1 0");
    }

    @Test
    void aChangeWithinTheSameSecondIsToldByItsFingerprint() {
        var order = shop.place(item("MUG", 1, "10.00"));
        sync();
        order.pay();

        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 10.00");
    }

    @Test
    void anOrderThatIsBookedIsNotReadAgain() {
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        shop.api().forgetCalls();

        world.sweep();

        assertThat(shop.api().calls())
                .extracting(call -> call.operation())
                .contains("Orders")
                .doesNotContain("Order", "WholeOrders");
    }

    @Test
    void randomHistoriesComeToTheSameDocumentsWithNoWebhookAsWithAll() {
        PracticeShopify silent = world.newShopify("silent.myshopify.com");
        ShopBooks swept = world.connect(silent, settings -> {});
        for (long seed = 1; seed <= 15; seed++) {
            for (Step step : OrderHistory.random(seed).steps()) {
                step.applyTo(shop);
                step.applyTo(silent);
                sync();
                world.pass(Duration.ofSeconds(40));
            }
            world.sweep();
        }

        assertThat(totals(swept)).isNotEmpty().containsExactlyInAnyOrderElementsOf(totals(books));
        assertThat(swept.payments()).containsExactlyInAnyOrderElementsOf(books.payments());
        assertThat(swept.stock()).isEqualTo(books.stock());
    }

    @Test
    @DisplayName("A throttled listing is not an empty one, and the sweep waits for the bucket")
    void aThrottledSweepWaitsForTheBucket() {
        world.sweep();
        world.pass(Duration.ofMinutes(1));
        shop.place(item("MUG", 1, "10.00")).pay();
        shop.api().limitRate(2000, 10);
        shop.api().emptyBucket();

        world.reconcile(world.ports().now());
        world.process();
        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 10.00");
        assertThat(shop.api().calls())
                .filteredOn(call -> call.outcome().equals("THROTTLED"))
                .hasSizeBetween(1, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"THROTTLED", "INTERNAL_SERVER_ERROR"})
    @DisplayName("The cursor never passes what Shopify failed to list")
    void theCursorNeverPassesWhatShopifyFailedToList(String code) {
        shop.place(item("MUG", 1, "10.00")).pay();
        shop.api().failWith(code);
        for (int hour = 0; hour < 3; hour++) {
            world.pass(Duration.ofHours(1));
            world.sweep();
        }
        assertThat(books.get("").hasNonNull("lastSweep")).isFalse();

        shop.api().recover();
        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 10.00");
    }

    @Test
    @DisplayName("A null order beside errors is not a deleted one")
    void aNullOrderBesideErrorsIsNotADeletedOne() {
        var order = shop.place(item("MUG", 2, "10.00"));
        sync();
        world.ports().http().serve(shop.domain(), request -> new Http.Reply(200, Map.of(), """
                {"data": {"order": null}, "errors": [{"extensions": {"code": "ACCESS_DENIED"}}]}"""));

        order.pay();
        sync();

        assertThat(books.status(order)).isEqualTo("waiting");
        assertThat(books.stock()).containsExactly("MUG 2 0");
    }

    @Test
    void aLargeSweepLeavesMostOfTheBucketToLiveOrders() {
        place(400);
        shop.api().limitRate(2000, 100);
        var levels = new ArrayList<Integer>();
        world.ports().http().serve(shop.domain(), request -> {
            var reply = (Http.Reply) Network.to(shop).send(request);
            levels.add(Json.MAPPER
                    .readTree(reply.body())
                    .at("/extensions/cost/throttleStatus/currentlyAvailable")
                    .asInt());
            return reply;
        });
        // The processor works while the sweep does, as it would when deployed.
        world.ports().orders().afterEachSend(world::process);

        world.sweep();
        world.sweep();

        assertThat(books.stock()).containsExactly("MUG 400 0");
        assertThat(Collections.min(levels)).isGreaterThan(1000);
    }

    private List<PracticeOrder> place(int orders) {
        return Stream.generate(() -> shop.place(item("MUG", 1, "10.00")))
                .limit(orders)
                .toList();
    }

    private static List<String> totals(ShopBooks of) {
        return of.issued().stream()
                .map(data -> fields(data, "orderName", "kind", "total"))
                .toList();
    }
}
