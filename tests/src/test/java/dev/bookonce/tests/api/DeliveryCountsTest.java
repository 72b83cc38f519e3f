package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.runtime.Logs;
import dev.bookonce.runtime.Metric;
import dev.bookonce.table.Write;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.WatchedTable;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DeliveryCountsTest extends OnShopify {
    @Test
    void aRepeatIsCountedOnceWhetherTheQueueOrTheProcessorDroppedIt() {
        Delivery paid = shop.delivery(shop.place(item("MUG", 1, "10.00")).pay(), Topic.ORDERS_PAID);
        world.deliver(paid, paid, paid);
        world.tally();
        world.pass(Duration.ofHours(1));
        world.deliver(paid);
        world.tally();

        assertThat(summary(books.get("").path("deliveries"))).isEqualTo("4 0.7500: 1 3 0");
        assertThat(books.get("/deliveries").path("items"))
                .map(hour -> summary(hour.path("deliveries")))
                .containsExactly("1 1.0000: 0 1 0", "3 0.6667: 1 2 0");
        world.pass(Duration.ofDays(1));
        assertThat(summary(books.get("").path("deliveries"))).isEqualTo("0 0.0000: 0 0 0");
    }

    @Test
    void aBatchOfLogLinesThatFailsOrComesAgainIsCountedOnce() {
        Delivery paid = shop.delivery(shop.place(item("MUG", 1, "10.00")).pay(), Topic.ORDERS_PAID);
        world.deliver(paid, paid);
        world.ports().table().onceBefore(DeliveryCountsTest::counts, DeliveryCountsTest::crash);
        assertThatThrownBy(world::tally).hasMessage("killed");
        world.ports().table().onceAfter(DeliveryCountsTest::counts, DeliveryCountsTest::crash);
        assertThatThrownBy(world::tally).hasMessage("killed");

        world.tally();

        assertThat(summary(books.get("").path("deliveries"))).isEqualTo("2 0.5000: 1 1 0");
    }

    @Test
    void aRepeatOfADeliveryOfNoOrderIsADuplicateAndNothingElse() {
        Delivery stray = shop.webhooks().sign(Topic.RETURNS_UPDATE, "{}".getBytes(UTF_8));
        world.deliver(stray);
        world.pass(Duration.ofMinutes(10));
        world.deliver(stray);

        world.tally();

        assertThat(summary(books.get("").path("deliveries"))).isEqualTo("2 0.5000: 0 1 1");
        assertThat(books.get("/strays").path("items")).hasSize(1);
        assertThat(world.metric(Metric.DUPLICATES)).isEqualTo(1);
    }

    @Test
    void aBodyThatComesAgainUnderNewEventIdsOnceTheQueueHasForgottenItHasOneOutcomeEachTime() {
        byte[] body = shop.delivery(shop.place(item("MUG", 1, "10.00")).pay(), Topic.ORDERS_PAID)
                .body();
        for (int run = 0; run < 2; run++) {
            for (int sent = 0; sent < 3; sent++) {
                world.deliver(shop.webhooks().sign(Topic.ORDERS_PAID, body));
            }
            world.tally();
            world.pass(Duration.ofMinutes(10));
            world.restart();
        }

        assertThat(summary(books.get("").path("deliveries"))).isEqualTo("6 0.8333: 1 5 0");
        assertEachHourAddsUp();
    }

    @Test
    void aDeliveryWhoseWorkerDiedAfterItsCommitStillHasAnOutcome() {
        world.ports().table().onceAfter(WatchedTable::books, DeliveryCountsTest::crash);
        world.deliver(shop.delivery(shop.place(item("MUG", 1, "10.00")).pay(), Topic.ORDERS_PAID));

        world.tally();

        assertEachHourAddsUp();
    }

    @Test
    void anOutcomeCountsInTheHourOfItsDelivery() {
        world.post(List.of(shop.delivery(shop.place(item("MUG", 1, "10.00")).pay(), Topic.ORDERS_PAID)));
        world.tally();
        world.pass(Duration.ofHours(1));
        world.process();

        world.tally();

        assertEachHourAddsUp();
    }

    @Test
    void theProcessorsLineMayComeBeforeThatOfIngest() {
        world.deliver(shop.delivery(shop.place(item("MUG", 1, "10.00")).pay(), Topic.ORDERS_PAID));

        for (String event : List.of("delivery.processed", "delivery.accepted")) {
            String line = world.logged(event).get(0).toString();
            world.lambdas().tally(List.of(new Logs.Line(event, world.ports().now(), line)));
        }

        assertThat(summary(books.get("").path("deliveries"))).isEqualTo("1 0.0000: 1 0 0");
    }

    private void assertEachHourAddsUp() {
        assertThat(books.get("/deliveries").path("items"))
                .isNotEmpty()
                .allSatisfy(hour -> assertThat(hour.at("/deliveries/outcomes")
                                .valueStream()
                                .mapToInt(JsonNode::asInt)
                                .sum())
                        .isEqualTo(hour.at("/deliveries/accepted").asInt()));
    }

    private static boolean counts(List<Write> writes) {
        return writes.get(0).key().partition().endsWith("#tallies");
    }

    private static void crash() {
        throw new IllegalStateException("killed");
    }

    /** Those accepted and the duplicate rate, then applied, duplicate and unroutable. */
    private static String summary(JsonNode totals) {
        return fields(totals, "accepted", "duplicateRate") + ": "
                + fields(totals.path("outcomes"), "applied", "duplicate", "unroutable");
    }
}
