package dev.bookonce.tests.month;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.runtime.Http;
import dev.bookonce.table.CellList;
import dev.bookonce.table.ShopPartitions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class MonthCheckpointsTest extends InAMonth {
    private static final String MARCH = "from=2027-03-01&to=2027-03-31";

    private void tradeForMonths(int months, int ordersEach) {
        for (int month = 0; month < months; month++) {
            IntStream.range(0, ordersEach)
                    .forEach(i -> shop.place(item("MUG", 1, "10.00")).pay());
            sync();
            world.pass(Duration.ofDays(31));
        }
    }

    /** Without what is unfinished, which each job finds out more of. */
    private JsonNode figures(String period) {
        return ((ObjectNode) report(period)).without(List.of("paymentsAwaitingPayout", "notLookedAt"));
    }

    private int readsOf(Runnable work) {
        int before = world.ports().table().reads();
        work.run();
        return world.ports().table().reads() - before;
    }

    @Test
    void theReportIsTheSameFromTheFeedFromWhatIsKeptAndFromWhatIsKeptAndOutOfDate() {
        PracticeOrder late = shop.place(item("CAP", 1, "7.00")).fulfil().pay("2.00");
        loseWebhooks();
        tradeForMonths(5, 2);
        JsonNode fromTheFeed = figures(MARCH);
        // Or the sweep would find the late order.
        world.ports().http().serve(shop.domain(), request -> new Http.Reply(503, Map.of(), ""));
        world.reconcile(world.ports().now());
        world.ports().http().serve(shop);
        assertThat(figures(MARCH)).isEqualTo(fromTheFeed);

        world.deliver(shop.delivery(late, Topic.ORDERS_UPDATED));
        JsonNode outOfDate = figures(MARCH);
        world.sweep();
        assertThat(figures(MARCH)).isEqualTo(outOfDate);
        assertThat(openItems(MARCH))
                .containsExactly(
                        "order #1001 5.00",
                        "month 22.00",
                        "month 20.00",
                        "month 20.00",
                        "payment #1008 10.00",
                        "payment #1009 10.00",
                        "payment #1010 10.00",
                        "payment #1011 10.00");

        new ShopPartitions(shop.domain())
                .list("carried", ObjectNode.class).stream(world.ports().table())
                        .forEach(kept ->
                                world.ports().blobs().delete(kept.path("object").asString()));
        assertThat(figures(MARCH)).isEqualTo(outOfDate);
    }

    @Test
    void aMonthWithNoEntriesListsTheSameOpenItemsAsItsReport() {
        tradeForMonths(1, 2);
        world.pass(Duration.ofDays(130));
        world.sweep();

        assertThat(openItems(MARCH)).containsExactly("month 20.00");
        assertThat(books.get("/open-items?to=2027-03-31").path("items"))
                .isEqualTo(report(MARCH).path("openItems"));
    }

    @Test
    void oneLateEntryDoesNotStretchItsMonthOverTheLaterOnes() {
        shop.place(item("CAP", 1, "7.00")).pay();
        List<Delivery> late = shop.webhooks().drain();
        tradeForMonths(4, 20);
        books.stock();
        int before = readsOf(() -> books.get("/entries?limit=70&" + NOVEMBER));
        world.deliver(late);
        books.stock();

        assertThat(readsOf(() -> assertThat(
                                books.get("/entries?limit=70&" + NOVEMBER).path("items"))
                        .hasSize(63)))
                .isEqualTo(before + 1);
        assertThat(books.get("/entries?limit=1000&from=2026-11-01&to=2027-03-31")
                        .path("items"))
                .map(entry -> entry.path("seq").asInt())
                .isSorted()
                .hasSize(243)
                .doesNotHaveDuplicates();
    }

    @Test
    void entriesCanBeAskedForByTypeAndAnEmptyPageStillLeadsOn() {
        sell("10.00").refundAmount("1.00");
        sync();

        assertThat(books.get("/entries?type=invoice.issued,credit_note.issued&" + NOVEMBER)
                        .findValuesAsString("number"))
                .containsExactly("INV-000001", "CN-000001");
        JsonNode first = books.get("/entries?type=credit_note.issued&limit=1&" + NOVEMBER);
        assertThat(first.path("items")).isEmpty();
        assertThat(first.path("next").asString()).isEqualTo("1");
        assertThat(books.call("GET", "/entries?type=invoice&" + NOVEMBER, "").body())
                .contains("type must be one of", "invoice.issued");
    }

    @Test
    void aMonthThatAJobHasNoTimeForIsFinishedByTheNext() {
        shop.api().limitRate(1_000_000, 1_000_000);
        tradeForMonths(2, 400);
        JsonNode fromTheFeed = figures(MARCH);
        world.ports().table().afterEachQuery(() -> world.pass(Duration.ofSeconds(25)));
        world.reconcile(world.ports().now());
        world.ports().table().afterEachQuery(() -> {});
        CellList<ObjectNode> kept = new ShopPartitions(shop.domain()).list("carried", ObjectNode.class);
        assertThat(kept.stream(world.ports().table()))
                .singleElement()
                .matches(month -> !month.path("passes").isEmpty());
        assertThat(figures(MARCH)).isEqualTo(fromTheFeed);

        world.sweep();
        assertThat(kept.stream(world.ports().table()))
                .hasSize(2)
                .allMatch(month -> month.path("passes").isEmpty());
        assertThat(figures(MARCH)).isEqualTo(fromTheFeed);
        assertThat(report(NOVEMBER).path("openItems")).hasSize(250);
        assertThat(bookonce("export", "open-items", "--month", "2026-11").ok().lines())
                .hasSize(401);
    }
}
