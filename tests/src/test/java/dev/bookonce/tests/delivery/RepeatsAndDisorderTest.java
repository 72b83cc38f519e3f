package dev.bookonce.tests.delivery;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_CREATE;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_PAID;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_UPDATED;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDER_TRANSACTIONS_CREATE;
import static dev.bookonce.practice.shopify.webhooks.Topic.REFUNDS_CREATE;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.runtime.Metric;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.WatchedTable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Webhooks that come twice, late or in the wrong order. */
class RepeatsAndDisorderTest extends OnShopify {

    @Test
    void aRetryAfterAMinuteAndAnotherAfterADayBookNothing() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        Delivery paid = shop.delivery(order, ORDERS_PAID);

        for (Duration later : List.of(Duration.ZERO, Duration.ofMinutes(1), Duration.ofDays(1))) {
            world.pass(later);
            world.deliver(paid);
            world.tally();
        }

        assertThat(books.documents()).containsExactly("INV-000001 50.00");
        assertThat(books.moves()).containsExactly("MUG 2 0");
        assertThat(books.timeline(order, "duplicate")).hasSize(2);
        assertThat(world.metric(Metric.DUPLICATES))
                .as("those that the queue did not drop")
                .isEqualTo(1);
    }

    @Test
    void aDuplicateCostsOneReadNoWriteAndNoCallToShopify() {
        Delivery paid = shop.delivery(shop.place(item("MUG", 2, "25.00")).pay(), ORDERS_PAID);
        world.deliver(paid);
        world.pass(Duration.ofMinutes(6));
        world.deliver(shop.delivery(shop.place(item("TEA", 1, "8.00")), ORDERS_CREATE));
        world.post(List.of(paid));
        WatchedTable table = world.ports().table();
        int reads = table.reads();
        int writes = table.writes();
        shop.api().forgetCalls();

        world.process();

        assertThat(List.of(
                        table.reads() - reads,
                        table.writes() - writes,
                        shop.api().calls().size()))
                .containsExactly(1, 0, 0);
    }

    @Test
    void paidBeforeCreateUnderOneEventIdUsesOneNumber() {
        shop.place(basket(item("MUG", 2, "25.00")).paid());
        Map<Object, Delivery> deliveries = shop.webhooks().drain().stream()
                .collect(toMap(Delivery::topic, delivery -> delivery, (first, later) -> first));
        assertThat(deliveries.get(ORDERS_PAID).eventId())
                .isEqualTo(deliveries.get(ORDERS_CREATE).eventId());

        world.deliver(deliveries.get(ORDERS_PAID));
        world.pass(Duration.ofSeconds(1));
        world.deliver(deliveries.get(ORDERS_CREATE));
        world.deliver(shop.delivery(shop.place(basket(item("TEA", 1, "8.00")).paid()), ORDERS_PAID));

        assertThat(books.documents()).containsExactly("INV-000001 50.00", "INV-000002 8.00");
        assertThat(world.metric(Metric.DUPLICATES)).isZero();
    }

    @Test
    void theWebhooksOfOneOrderInOneBatchShareOneFetch() {
        var order = shop.place(basket(item("MUG", 2, "25.00")).paid());
        sync();

        assertThat(shop.api().calls())
                .filteredOn(call -> call.operation().equals("Order"))
                .hasSize(1);
        assertThat(outcomes(order))
                .hasSizeGreaterThan(2)
                .containsOnlyOnce("applied")
                .containsOnly("applied", "unchanged");
    }

    @Test
    void aRefundThatComesFirstBringsItsInvoice() {
        world.deliver(shop.delivery(shop.place(item("MUG", 10, "10.00")).pay().refund("MUG", 1), REFUNDS_CREATE));

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "CN-000001 10.00");
    }

    @Test
    void aRefundThatArrivesByFourRoutesIsCreditedOnce() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        sync();
        order.refund("MUG", 1);

        Stream.of(REFUNDS_CREATE, ORDERS_UPDATED, ORDER_TRANSACTIONS_CREATE)
                .map(topic -> shop.delivery(order, topic))
                .forEach(world::deliver);
        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 50.00", "CN-000001 25.00");
        assertThat(books.payments()).containsExactly("payment 50.00", "refund 25.00");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void twoUpdatesInOneSecondEndAsTheShopHasIt(int first) {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        sync();
        List<Delivery> updates = List.of(
                shop.delivery(order.note("one"), ORDERS_UPDATED), shop.delivery(order.note("two"), ORDERS_UPDATED));

        world.deliver(updates.get(first));
        world.deliver(updates.get(1 - first));

        assertThat(books.document("INV-000001").at("/details/note").asString()).isEqualTo("two");
        assertThat(outcomes(order)).doesNotContain("stale");
    }

    @Test
    void theSweepFindsAnEmailOrReferenceChangedInTheSecondThatWasRead() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        sync();
        order.contact(contact -> contact.withPoNumber("PO-7"));
        var other = shop.place(item("CAP", 1, "10.00"));
        loseWebhooks();
        other.pay();
        sync();
        other.email("new@example.com");

        world.sweep();

        assertThat(books.document("INV-000001").at("/details/reference").asString())
                .isEqualTo("PO-7");
        assertThat(books.document("INV-000002").at("/details/email").asString()).isEqualTo("new@example.com");
    }

    @Test
    void yesterdaysUpdateIsStaleAndCallsNobody() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        Delivery yesterdays = shop.delivery(order, ORDERS_UPDATED);
        world.pass(Duration.ofDays(1));
        world.deliver(shop.delivery(order.note("today"), ORDERS_UPDATED));
        List<JsonNode> feed = books.feed();
        shop.api().forgetCalls();

        world.pass(Duration.ofSeconds(1));
        world.deliver(yesterdays);

        assertThat(outcomes(order)).containsExactly("applied", "stale");
        assertThat(shop.api().calls()).isEmpty();
        assertThat(books.feed()).isEqualTo(feed);
    }

    @Test
    void aReadThatLagsItsWebhookBooksNothingAndComesBack() {
        var order = shop.place(item("MUG", 2, "25.00"));
        world.pass(Duration.ofMinutes(1));
        world.deliver(shop.delivery(order.pay().lagReads(1), ORDERS_PAID));
        assertThat(books.feed()).isEmpty();
        assertThat(outcomes(order)).containsExactly("deferred");

        order.catchUp();
        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 50.00");
    }

    @Test
    void aReadOlderThanTheBooksUndoesNothing() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        world.pass(Duration.ofMinutes(1));
        order.fulfil();
        sync();

        order.lagReads(1);
        books.call("POST", "/orders/" + order.id() + "/retry", "").ok();
        world.process();

        assertThat(books.stock()).containsExactly("MUG 0 -2");
        assertThat(books.status(order)).isEqualTo("waiting");
    }

    @Test
    void aReadOfTheSameSecondThatLacksABookedPaymentUndoesNothing() {
        var order = shop.place(item("MUG", 2, "25.00")).fulfil().pay();
        sync();

        order.lagReads(2);
        books.call("POST", "/orders/" + order.id() + "/retry", "").ok();
        world.process();

        assertThat(books.stock()).containsExactly("MUG 0 -2");
        assertThat(books.status(order)).isEqualTo("waiting");
    }

    private List<String> outcomes(PracticeOrder order) {
        return books.timeline(order, "delivery").stream()
                .map(delivery -> fields(delivery, "outcome"))
                .toList();
    }
}
