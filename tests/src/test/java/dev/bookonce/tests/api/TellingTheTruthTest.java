package dev.bookonce.tests.api;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.client.TimelineLine;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Nothing looks fine when it needs a person, and nothing looks wrong when the books are right. */
class TellingTheTruthTest extends OnShopify {
    @Test
    void totalsThatDifferSayWhy() {
        PracticeOrder agreeing = shop.place(item("MUG", 2, "25.00")).pay().refund("MUG", 1);
        PracticeOrder amount = shop.place(item("MUG", 2, "25.00")).pay().refundAmount("10.00");
        PracticeOrder fee = shop.place(item("MUG", 2, "25.00"))
                .pay()
                .refund(refund -> refund.units("MUG", 1).paying("20.00"));
        PracticeOrder unpaid = shop.place(item("MUG", 2, "25.00"));
        PracticeOrder held =
                shop.place(item("MUG", 2, "25.00")).pay().misbehave().addUnknownSale("5.00");
        PracticeOrder yen = shop.place(basket(item("MUG", 1, "1000")).currency("JPY", "0.007"));
        sync();

        assertThat(Stream.of(agreeing, amount, fee, unpaid, held, yen).map(this::difference))
                .containsExactly(
                        "",
                        "adjustments -10.00",
                        "adjustments 5.00",
                        "not_due -50.00",
                        "unfinished -5.00",
                        "not_due -1000");
        books.resolve(held, books.holdKeys(held).get(0), "dismiss").ok();
        world.process();
        assertThat(difference(held)).isEqualTo("settled_by_hand -5.00");
    }

    @Test
    void anOrderFromBeforeTheCutOverIsNotCalledUndue() {
        PracticeOrder order = shop.place(item("MUG", 2, "25.00")).pay();
        world.pass(Duration.ofDays(1));
        configure(settings -> settings.put("bookFrom", world.ports().now().toString()));
        order.fulfil();
        sync();

        assertThat(difference(order)).isEqualTo("before_cut_over -50.00");
    }

    @Test
    void aRetryIsAnsweredAlsoWhenNothingChangedOrShopifyIsDown() {
        PracticeOrder pending = shop.place(item("MUG", 2, "25.00"))
                .pay()
                .refund(refund -> refund.units("MUG", 1).pending());
        PracticeOrder held =
                shop.place(item("MUG", 2, "25.00")).pay().misbehave().addUnknownSale("5.00");
        sync();

        assertThat(retry(pending)).startsWith("Read from Shopify: no change.").contains("pending");
        shop.api().failWith(503);
        assertThat(retry(held)).isEqualTo("It could not be read. Shopify answered with status 503.");
        assertThat(books.status(held)).isEqualTo("held");
    }

    @Test
    void aScheduledRetryThatFindsNothingAddsNoLine() {
        PracticeOrder pending = shop.place(item("MUG", 2, "25.00"))
                .pay()
                .refund(refund -> refund.units("MUG", 1).pending());
        sync();
        List<JsonNode> before = books.timeline(pending, "decision");

        world.sweep();

        assertThat(books.timeline(pending, "decision")).isEqualTo(before);
    }

    @Test
    void anOrderThatWasDeletedStaysSoWhenItIsRetried() {
        PracticeOrder order = shop.place(item("MUG", 2, "25.00")).pay();
        sync();
        order.delete();
        sync();

        assertThat(retry(order)).startsWith("It was deleted in Shopify");
        assertThat(books.order(order).path("deleted").asBoolean()).isTrue();
    }

    @Test
    void aHoldNamesTheItem() {
        PracticeOrder order =
                shop.place(item("MUG", 1, "25.00").titled("Blue mug")).pay();
        sync();
        world.pass(Duration.ofMinutes(1));
        order.misbehave().changeFirstSale("20.00");
        sync();

        assertThat(books.order(order).path("reason").asString()).startsWith("The sale of \"Blue mug\" changed");
    }

    @Test
    void aSweepThatHasStoppedAndRefusedSignaturesAreConcerns() {
        world.sweep();
        assertThat(books.get("").path("concerns")).isEmpty();

        IntStream.range(0, 3)
                .forEach(time -> world.post(
                        Map.of("x-shopify-shop-domain", shop.domain(), "x-shopify-hmac-sha256", "wrong"), new byte[1]));
        world.tally();
        world.pass(Duration.ofMinutes(20));

        assertThat(books.get("").path("concerns"))
                .map(concern -> fields(concern, "kind", "problem"))
                .satisfiesExactly(
                        sweep -> assertThat(sweep).startsWith("sweep No sweep has finished since 2026-01-15 12:05:00"),
                        refused -> assertThat(refused).startsWith("signatures 3 webhooks refused"));
    }

    @Test
    void aStormOfRepeatsIsOneLine() {
        PracticeOrder order = shop.place(item("MUG", 1, "25.00")).pay();
        world.deliver(Collections.nCopies(150, shop.delivery(order, Topic.ORDERS_PAID)));
        world.tally();

        List<TimelineItem> timeline = books.get("/orders/" + order.id() + "/timeline?limit=200")
                .path("items")
                .valueStream()
                .map(item -> Json.MAPPER.treeToValue(item, TimelineItem.class))
                .toList();

        assertThat(TimelineLine.of(timeline))
                .filteredOn(line -> line.kind().equals("duplicate"))
                .singleElement()
                .extracting(TimelineLine::detail)
                .asString()
                .startsWith("came again at least 99 times");
    }

    private String difference(PracticeOrder order) {
        return fields(books.order(order).path("difference"), "kind", "amount");
    }

    private String retry(PracticeOrder order) {
        books.call("POST", "/orders/" + order.id() + "/retry", "").ok();
        world.process();
        List<JsonNode> decisions = books.timeline(order, "decision");
        return decisions.get(decisions.size() - 1).path("what").asString();
    }
}
