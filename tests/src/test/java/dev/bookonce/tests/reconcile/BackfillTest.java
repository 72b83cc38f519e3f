package dev.bookonce.tests.reconcile;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.WatchedTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BackfillTest extends OnShopify {
    private static final String FROM = "2026-01-15T00:00:00Z";

    @Test
    void aBackfillEndsWithShopifysCountAccountedForAndIsSafeToRepeat() {
        shop.place(item("MUG", 1, "10.00")).pay();
        shop.place(basket(item("MUG", 1, "10.00")).test());
        shop.place(item("MUG", 1, "20.00")).pay().misbehave().addUnknownSale("1.00");
        shop.place(item("MUG", 1, "30.00")).pay().fulfil().openReturn();
        cutOverAfter(Duration.ofDays(10));
        assertThat(books.feed()).isEmpty();

        assertThat(backfill(Map.of("from", FROM))).isEqualTo("complete 4: 1 1 1 1 0");
        List<JsonNode> feed = books.feed();

        assertThat(books.documents()).contains("INV-000001 10.00");
        assertThat(backfill(Map.of("from", FROM))).isEqualTo("complete 4: 1 1 1 1 0");
        assertThat(books.feed()).isEqualTo(feed);
    }

    @Test
    void aDryRunCountsAndChangesNothing() {
        var order = shop.place(item("MUG", 1, "10.00")).pay();
        cutOverAfter(Duration.ofDays(10));

        assertThat(backfill(Map.of("from", FROM, "dryRun", true))).isEqualTo("complete 1: 0 0 0 0 1");

        order.touch();
        world.sweep();
        assertThat(books.feed()).isEmpty();
    }

    @Test
    void movingBookFromBackIsABackfillAndTakesInAnOrderThatWasSkipped() {
        var skipped = shop.place(item("MUG", 1, "10.00")).pay();
        shop.place(item("MUG", 1, "20.00")).pay();
        cutOverAfter(Duration.ofDays(10));
        skipped.touch();
        world.sweep();
        assertThat(books.status(skipped)).isEqualTo("skipped");

        configure(settings -> settings.put("bookFrom", FROM));
        world.sweep();

        assertThat(finished()).isEqualTo("complete 2: 2 0 0 0 0");
        assertThat(books.documents()).containsExactly("INV-000001 10.00", "INV-000002 20.00");
    }

    @Test
    @DisplayName("A back-fill of 90 days with a token that sees 60 is incomplete, and names read_all_orders")
    void aBackfillBeyondWhatTheTokenSeesIsIncomplete() {
        shop.access().withdrawScope("read_all_orders");
        shop.place(item("MUG", 1, "10.00")).pay();
        world.pass(Duration.ofDays(80));
        shop.place(item("MUG", 1, "20.00")).pay();
        cutOverAfter(Duration.ofDays(10));

        assertThat(backfill(Map.of("from", FROM))).isEqualTo("incomplete 1: 1 0 0 0 0");
        assertThat(books.get("/backfill").path("problem").asString()).contains("read_all_orders");

        shop.access().grantScope("read_all_orders");
        assertThat(backfill(Map.of("from", FROM))).isEqualTo("complete 2: 2 0 0 0 0");
    }

    @Test
    void aBackfillThatOutlastsItsRunIsResumedAndReadsEachOrderOnce() {
        IntStream.range(0, 250).forEach(i -> shop.place(item("MUG", 1, "10.00")));
        cutOverAfter(Duration.ofDays(1));
        shop.api().limitRate(2000, 1);
        world.ports().table().onceAfter(writes -> writes.get(0).key().sort().equals("run"), world::restart);

        assertThat(backfill(Map.of("from", FROM))).isEqualTo("complete 250: 250 0 0 0 0");

        assertThat(world.logged("reconcile.interrupted"))
                .map(line -> line.path("step").asString())
                .contains("backfill");
        assertThat(ordersRead()).hasSize(250).doesNotHaveDuplicates();
    }

    @Test
    void numbersFollowDatesHoweverTheOrdersChangedSinceAndWhereverItIsKilled() {
        var orders = new ArrayList<PracticeOrder>();
        for (int order = 0; order < 150; order++) {
            world.pass(Duration.ofDays(1));
            orders.add(shop.place(item("MUG", 1, "10.00")).pay());
        }
        var random = new Random(1);
        Collections.shuffle(orders, random);
        orders.forEach(order -> {
            world.pass(Duration.ofSeconds(1));
            order.touch();
        });
        cutOverAfter(Duration.ofDays(1));
        books.call("POST", "/backfill", Json.write(Map.of("from", FROM))).ok();

        for (int run = 0; run < 4; run++) {
            var commits = new AtomicInteger(1 + random.nextInt(3));
            world.ports()
                    .table()
                    .onceAfter(writes -> WatchedTable.books(writes) && commits.decrementAndGet() == 0, () -> {
                        throw new UnknownError("killed");
                    });
            assertThatThrownBy(world::sweep).hasMessage("killed");
            world.restart();
        }

        assertThat(finished()).isEqualTo("complete 150: 150 0 0 0 0");
        assertThat(books.data("invoice.issued"))
                .map(invoice -> invoice.path("date").asString())
                .hasSize(150)
                .isSorted();
    }

    @Test
    void theHistoryOfANewShopIsBackfilledByDate() {
        PracticeShopify old = world.newShopify("old.myshopify.com");
        PracticeOrder first = old.place(item("MUG", 1, "10.00")).pay();
        world.pass(Duration.ofDays(2));
        old.place(item("MUG", 1, "20.00")).pay();
        world.pass(Duration.ofDays(2));
        first.touch();
        world.pass(Duration.ofDays(2));
        books = world.connect(old, settings -> settings.put("bookFrom", FROM));

        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 10.00", "INV-000002 20.00");
    }

    @Test
    void anAuditWaitsUntilTheBackfillIsOver() {
        IntStream.range(0, 400).forEach(i -> shop.place(item("MUG", 1, "10.00")));
        cutOverAfter(Duration.ofDays(1));
        JsonNode before = books.get("/audits").path("items");
        shop.api().limitRate(2000, 2);
        books.call("POST", "/backfill", Json.write(Map.of("from", FROM))).ok();
        books.call("POST", "/audits", "").ok();

        world.runJobs();
        assertThat(books.get("/backfill").path("state").asString()).isEqualTo("running");
        assertThat(books.get("/audits").path("items")).isEqualTo(before);

        shop.api().limitRate(2000, 100);
        world.restart();
        assertThat(finished()).isEqualTo("complete 400: 400 0 0 0 0");
        world.sweep();
        assertThat(fields(books.get("/audits").at("/items/0"), "orders", "faults"))
                .isEqualTo("400 0");
    }

    @Test
    void anOrderWhoseOldChangeIsNotBookedYetCountsAsUnreadUntilItIs() {
        var order = shop.place(item("MUG", 1, "10.00"));
        sync();
        order.pay();
        world.pass(Duration.ofHours(1));

        books.call("POST", "/backfill", Json.write(Map.of("from", FROM, "dryRun", true)))
                .ok();
        world.runJobs();
        assertThat(summary(books.get("/backfill"))).isEqualTo("complete 1: 0 0 0 0 1");

        books.call("POST", "/backfill", Json.write(Map.of("from", "2026-01-15T12:00:00Z")))
                .ok();
        world.lambdas().reconcile(Map.of("time", world.ports().now().plusSeconds(1)));
        world.runJobs();
        assertThat(summary(books.get("/backfill"))).isEqualTo("complete 1: 1 0 0 0 0");
        assertThat(books.documents()).containsExactly("INV-000001 10.00");
    }

    @Test
    void aBackfillWhoseOrdersAreNeverBookedGivesUpAndSaysWhy() {
        shop.place(item("MUG", 1, "10.00"));
        cutOverAfter(Duration.ofDays(1));
        world.ports().table().breakWritesTo(key -> key.partition().endsWith("#orders"));

        assertThat(backfill(Map.of("from", FROM))).isEqualTo("incomplete 1: 0 0 0 0 1");
        assertThat(books.get("/backfill").path("problem").asString()).contains("dead letters");
    }

    @Test
    void aSecondBackfillDoesNotDisplaceOneThatIsBooking() {
        world.pass(Duration.ofDays(1));
        JsonNode first = books.call("POST", "/backfill", Json.write(Map.of("from", FROM)))
                .ok();
        world.pass(Duration.ofSeconds(1));

        assertThat(books.call("POST", "/backfill", Json.write(Map.of("from", FROM)))
                        .ok())
                .isEqualTo(first);
        assertThat(books.call("POST", "/backfill", Json.write(Map.of("from", FROM, "dryRun", true)))
                        .status())
                .isEqualTo(409);
    }

    @Test
    void aBackfillPagesPastShopifysStopAt25000AndCountsEachOrderOnce() {
        shop.webhooks().subscriptions().removeAll();
        for (int i = 1; i <= 25_100; i++) {
            shop.place(item("MUG", 1, "10.00"));
            world.pass(Duration.ofSeconds(i % 70 == 0 ? 1 : 0));
        }
        cutOverAfter(Duration.ofHours(1));

        assertThat(backfill(Map.of("from", FROM, "dryRun", true))).isEqualTo("complete 25100: 0 0 0 0 25100");
    }

    /** What the shop has sold so far lies before its books begin. */
    private void cutOverAfter(Duration time) {
        world.pass(time);
        configure(settings -> settings.put("bookFrom", world.ports().now().toString()));
        loseWebhooks();
        world.sweep();
    }

    private String backfill(Map<String, Object> request) {
        books.call("POST", "/backfill", Json.write(request)).ok();
        return finished();
    }

    private String finished() {
        for (int run = 0;
                run < 20 && books.get("/backfill").path("state").asString().equals("running");
                run++) {
            world.sweep();
        }
        return summary(books.get("/backfill"));
    }

    /** The state and Shopify's count, then booked, waiting, held, skipped and unread. */
    private static String summary(JsonNode backfill) {
        return fields(backfill, "state", "expected") + ": "
                + fields(backfill.path("counts"), "booked", "waiting", "held", "skipped", "unread");
    }
}
