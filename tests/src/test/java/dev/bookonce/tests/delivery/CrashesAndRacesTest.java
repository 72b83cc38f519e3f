package dev.bookonce.tests.delivery;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_PAID;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_UPDATED;
import static dev.bookonce.practice.shopify.webhooks.Topic.REFUNDS_CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.queue.Queue;
import dev.bookonce.runtime.Metric;
import dev.bookonce.tests.world.Lambdas;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.WatchedTable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Workers that stall, die or meet. */
class CrashesAndRacesTest extends OnShopify {

    @Test
    void aWorkerThatStalledPastItsLeaseIsRefusedByTheVersion() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        world.post(List.of(shop.delivery(order, ORDERS_PAID)));
        table().onceBefore(
                        WatchedTable::books,
                        () -> byAnotherWorker(shop.delivery(order.refund("MUG", 1), REFUNDS_CREATE)));

        world.process();

        assertThat(table().refusals()).isEqualTo(1);
        assertThat(books.documents()).containsExactly("INV-000001 50.00", "CN-000001 25.00");
        assertThat(books.moves()).containsExactly("MUG 1 0");
    }

    @Test
    void twoWorkersWithTheSameMessageBookItOnce() {
        world.post(List.of(shop.delivery(shop.place(item("MUG", 2, "25.00")).pay(), ORDERS_PAID)));
        table().onceBefore(
                        WatchedTable::books,
                        () -> new Lambdas(world.ports())
                                .process(world.ports().orders().receive(1)));

        world.process();

        assertThat(books.documents()).containsExactly("INV-000001 50.00");
        assertThat(world.metric(Metric.DUPLICATES)).isEqualTo(1);
    }

    @Test
    void aClashOnTheCounterRenumbersWithNoNewFetch() {
        world.post(List.of(shop.delivery(shop.place(item("MUG", 2, "25.00")).pay(), ORDERS_PAID)));
        table().onceBefore(WatchedTable::books, this::anotherWorkerBooksTea);

        world.process();

        assertThat(books.documents()).containsExactly("INV-000001 8.00", "INV-000002 50.00");
        assertThat(shop.api().calls())
                .filteredOn(call -> call.operation().equals("Order"))
                .hasSize(2);
    }

    @Test
    void aClashTakesTheCountersFromTheRefusalWithNoFurtherRead() {
        postOrdersOf("1.00");
        var readsAtTheClash = new AtomicInteger();
        var readsAtTheRetry = new AtomicInteger();
        table().onceBefore(WatchedTable::books, () -> {
            anotherWorkerBooksTea();
            readsAtTheClash.set(table().reads());
            table().onceBefore(WatchedTable::books, () -> readsAtTheRetry.set(table().reads()));
        });

        world.process();

        assertThat(readsAtTheRetry).hasPositiveValue().hasValue(readsAtTheClash.get());
        assertThat(books.documents()).containsExactly("INV-000001 8.00", "INV-000002 1.00");
    }

    @Test
    void theOrdersOfABatchRaceForTheCounterOnce() {
        postOrdersOf("1.00", "2.00", "3.00");
        table().onceBefore(WatchedTable::books, this::anotherWorkerBooksTea);

        world.process();

        assertThat(table().refusals()).isEqualTo(1);
        assertThat(books.documents())
                .containsExactly("INV-000001 8.00", "INV-000002 1.00", "INV-000003 2.00", "INV-000004 3.00");
    }

    @Test
    void aCommitBetweenTwoOfABatchKeepsItsNumber() {
        postOrdersOf("1.00", "2.00", "3.00");
        table().onceAfter(WatchedTable::books, this::anotherWorkerBooksTea);

        world.process();

        assertThat(books.documents())
                .containsExactly("INV-000001 1.00", "INV-000002 8.00", "INV-000003 2.00", "INV-000004 3.00");
        assertThat(shop.api().calls())
                .filteredOn(call -> call.operation().equals("Order"))
                .hasSize(4);
    }

    @Test
    void aReplyLostInTheMiddleOfABatchFailsOnlyItsOrder() {
        postOrdersOf("1.00", "2.00");
        table().onceAfter(WatchedTable::books, CrashesAndRacesTest::crash);

        assertThat(world.lambdas().process(world.ports().orders().receive(10))).containsExactly("message-1");
        assertThat(books.documents()).containsExactly("INV-000001 1.00", "INV-000002 2.00");
    }

    @Test
    void aCommitWhoseReplyIsLostIsNotBookedAgain() {
        table().onceAfter(WatchedTable::books, CrashesAndRacesTest::crash);

        world.deliver(shop.delivery(shop.place(item("MUG", 2, "25.00")).pay(), ORDERS_PAID));

        assertThat(world.metric(Metric.PROCESS_FAILURES)).isEqualTo(1);
        assertThat(books.feed())
                .map(entry -> entry.path("type").asString())
                .containsExactly("invoice.issued", "payment.recorded", "stock.moved");
    }

    @Test
    void aWorkerThatDiesBetweenTwoCommitsLeavesTheRestToBeBooked() {
        var order = manyRefunds();
        table().onceAfter(WatchedTable::books, CrashesAndRacesTest::crash);

        world.deliver(shop.delivery(order, ORDERS_UPDATED));

        assertThat(books.documents()).hasSize(61).endsWith("CN-000060 1.00");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void aHalfBookedOrderIsFinishedThoughItsMessageNeverComesAgain() {
        var order = manyRefunds();
        table().onceAfter(WatchedTable::books, CrashesAndRacesTest::crash);
        byAnotherWorker(shop.delivery(order, ORDERS_UPDATED));
        assertThat(books.status(order)).isEqualTo("waiting");
        assertThat(books.timeline(order, "delivery")).isEmpty();

        world.sweep();

        assertThat(books.documents()).hasSize(61);
        assertThat(books.payments()).hasSize(61);
    }

    @Test
    void anOrderThatAlwaysFailsFailsOnlyItsOwnGroup() {
        var broken = shop.place(item("MUG", 1, "10.00")).pay();
        var sound = shop.place(item("TEA", 1, "8.00")).pay();
        table().breakWritesTo(key -> key.sort().equals(broken.id()));
        world.post(List.of(
                shop.delivery(broken, ORDERS_PAID),
                shop.delivery(sound, ORDERS_PAID),
                shop.delivery(broken, ORDERS_UPDATED)));

        assertThat(world.lambdas().process(world.ports().orders().receive(10)))
                .containsExactly("message-1", "message-3");
        world.process();
        assertThat(books.documents()).containsExactly("INV-000001 8.00");
        assertThat(world.ports().deadLetters().count()).isEqualTo(2);

        table().breakWritesTo(key -> false);
        world.lambdas().api("POST", "/v1/dead-letters/redrive", Map.of(), "").ok();
        world.process();
        assertThat(books.documents()).containsExactly("INV-000001 8.00", "INV-000002 10.00");
    }

    @Test
    void nothingBehindAnUnreadableMessageIsDeleted() {
        var order = shop.place(item("MUG", 1, "10.00")).pay();
        world.post(List.of(shop.delivery(order, ORDERS_PAID)));
        world.ports().orders().send(new Queue.Envelope(order.id(), "stranger", "not a message"));
        world.post(List.of(shop.delivery(order, ORDERS_UPDATED)));

        assertThat(world.lambdas().process(world.ports().orders().receive(10)))
                .containsExactly("message-2", "message-3");
        assertThat(books.documents()).containsExactly("INV-000001 10.00");
    }

    private static void crash() {
        throw new IllegalStateException("The worker died");
    }

    private void postOrdersOf(String... prices) {
        for (String price : prices) {
            world.post(List.of(shop.delivery(shop.place(item("MUG", 1, price)).pay(), ORDERS_PAID)));
        }
    }

    private void anotherWorkerBooksTea() {
        byAnotherWorker(shop.delivery(shop.place(item("TEA", 1, "8.00")).pay(), ORDERS_PAID));
    }

    private PracticeOrder manyRefunds() {
        var order = shop.place(item("MUG", 1, "100.00")).pay();
        IntStream.range(0, 60).forEach(refund -> order.refundAmount("1.00"));
        return order;
    }

    /** Takes the newest message out of turn, as when a lease has run out, and deletes it whatever comes of it. */
    private void byAnotherWorker(Delivery delivery) {
        world.post(List.of(delivery));
        SQSEvent batch = world.ports().orders().receive(10);
        batch.setRecords(batch.getRecords()
                .subList(batch.getRecords().size() - 1, batch.getRecords().size()));
        new Lambdas(world.ports()).process(batch);
        world.ports().orders().finish(batch, List.of());
    }

    private WatchedTable table() {
        return world.ports().table();
    }
}
