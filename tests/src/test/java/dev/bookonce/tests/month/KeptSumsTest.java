package dev.bookonce.tests.month;

import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.runtime.Gzip;
import dev.bookonce.runtime.Http;
import dev.bookonce.table.CellList;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.tests.world.GermanShop;
import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Whatever the jobs have kept, a report and the open items are what the feed alone gives. */
class KeptSumsTest extends InAMonth {
    private static final int SEEDS = Integer.getInteger("seeds", 12);
    private static final int STEPS = 45;
    private static final YearMonth FIRST = YearMonth.of(2026, 11);

    private final List<PracticeOrder> orders = new ArrayList<>();
    private final List<Delivery> late = new ArrayList<>();
    private int keptSoFar;

    @BeforeEach
    void moveToGermany() {
        GermanShop.move(shop);
        shop.api().limitRate(1_000_000, 1_000_000);
        configure(settings -> GermanShop.nameTheSeller(settings.put("eraseBuyer", true)));
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, SEEDS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void afterLateEntriesReopeningsErasuresAndARestore(int seed) {
        var random = new Random(seed);
        sellToAFirm().pay();
        for (int step = 0; step < STEPS; step++) {
            trade(random);
            if (random.nextInt(4) == 0) {
                late.addAll(shop.webhooks().drain());
            }
            sync();
            keepTheBooks(random);
            if (step == STEPS / 2) {
                world.storage().backUp();
            } else if (step == STEPS * 3 / 4) {
                world.storage().restore();
                world.restart();
            }
            world.pass(Duration.ofHours(random.nextInt(130)));
            assertThatWhatIsKeptIsTheFeed(random.nextInt(3) == 0);
        }
        assertThat(keptSoFar).as("times that anything was kept").isGreaterThan(STEPS / 3);
    }

    @Test
    void aBusyMonthIsKeptBeforeItIsOverAndItsReportThenReadsNoEntry() {
        IntStream.range(0, 340)
                .forEach(i ->
                        shop.place(GermanShop.to("DE", item("MUG", 1, "10.00"))).pay());
        sync();
        world.sweep();
        world.sweep();
        shop.payments().payOut();
        world.pass(Duration.ofDays(1));
        world.sweep();
        world.sweep();
        JsonNode kept = report(NOVEMBER);
        sell("7.00");
        assertThatWhatIsKeptIsTheFeed(true);
        world.sweep();
        world.sweep();

        var feed = new ShopPartitions(shop.domain()).list("feed", ObjectNode.class);
        IntStream.rangeClosed(1, 1000)
                .forEach(seq ->
                        world.ports().table().write(feed.cell(CellList.id(seq)).delete()));

        assertThat(kept.at("/currencies/0/invoices/count").asInt()).isEqualTo(340);
        assertThat(report(NOVEMBER).at("/currencies/0/invoices/count").asInt()).isEqualTo(341);
        assertThat(report(NOVEMBER).path("sales"))
                .map(day -> day.path("sales").asString())
                .containsExactly("3400.00", "7.00");
    }

    @Test
    void anErasedVatIdLeavesTheBucketAlsoAfterTheShopWasRemoved() {
        PracticeOrder order = sellToAFirm().pay();
        sync();
        on("12-02");
        world.sweep();
        world.sweep();
        String vatId = "NL123456782B01";
        assertThat(world.storage().objects())
                .anyMatch(object -> new String(Gzip.unpack(object), UTF_8).contains(vatId));

        books.call("DELETE", "?force=true", "").ok();
        erase(order);

        assertThat(world.storage().everything()).doesNotContain(vatId);
        assertThat(report(NOVEMBER).path("taxReturn"))
                .singleElement()
                .matches(row -> row.path("buyerTaxId").isNull());
    }

    private PracticeOrder sellToAFirm() {
        PracticeOrder order = shop.place(
                GermanShop.to("NL", item("PEN", 2, "20.00")).checkout(sale -> sale.forCompany(GermanShop.DUTCH_FIRM)));
        orders.add(order);
        return order;
    }

    private void trade(Random random) {
        PracticeOrder some = orders.get(random.nextInt(orders.size()));
        switch (random.nextInt(6)) {
            case 0 -> sellToAFirm().fulfil();
            case 1 -> sellToAFirm().pay();
            case 2 ->
                orders.add(
                        shop.place(GermanShop.to("DE", item("MUG", 3, "10.00")).taxed("MwSt", "0.19"))
                                .pay());
            case 3 -> some.pay("5.00");
            case 4 -> some.pay("1.00").refundAmount("1.00");
            default -> shop.payments().payOut();
        }
    }

    private void keepTheBooks(Random random) {
        LocalDate day = LocalDate.ofInstant(world.ports().now(), ZoneOffset.UTC).minusDays(2 + random.nextInt(30));
        switch (random.nextInt(9)) {
            case 0 ->
                books.call("POST", "/periods", Json.write(Map.of("closedThrough", day, "force", true)))
                        .ok();
            case 1 ->
                books.call(
                                "POST",
                                "/periods/reopen",
                                Json.write(Map.of("closedThrough", day.minusDays(40), "reason", "A late bill")))
                        .ok();
            case 2 -> erase(orders.get(random.nextInt(orders.size())));
            case 3 ->
                books.call(
                        "PATCH",
                        "/documents/INV-00000" + (1 + random.nextInt(9)),
                        "{\"buyer\": {\"company\": \"Firm " + day + "\"}}");
            case 4 -> {
                world.deliver(late);
                late.clear();
            }
            case 5, 6 -> keepWithoutTheShop();
            default -> world.sweep();
        }
    }

    /** Or the sweep would find the orders whose webhooks are late. */
    private void keepWithoutTheShop() {
        world.ports().http().serve(shop.domain(), request -> new Http.Reply(503, Map.of(), ""));
        world.reconcile(world.ports().now());
        world.ports().http().serve(shop);
    }

    private void erase(PracticeOrder order) {
        books.call("DELETE", "/orders/" + order.id() + "/personal-data", "");
        world.process();
    }

    private void assertThatWhatIsKeptIsTheFeed(boolean withTheOpenItems) {
        List<JsonNode> fromWhatIsKept = everyMonth(withTheOpenItems);
        var carried = new ShopPartitions(shop.domain()).list("carried", ObjectNode.class);
        Map<String, ObjectNode> kept = carried.all(world.ports().table());
        keptSoFar += kept.isEmpty() ? 0 : 1;

        kept.keySet()
                .forEach(
                        month -> world.ports().table().write(carried.cell(month).delete()));
        assertThat(fromWhatIsKept).isEqualTo(everyMonth(withTheOpenItems));
        kept.forEach(
                (month, row) -> world.ports().table().write(carried.cell(month).set(row)));
    }

    private List<JsonNode> everyMonth(boolean withTheOpenItems) {
        var replies = new ArrayList<JsonNode>();
        for (YearMonth month = FIRST;
                month.atDay(1)
                        .atStartOfDay(ZoneOffset.UTC)
                        .toInstant()
                        .isBefore(world.ports().now());
                month = month.plusMonths(1)) {
            replies.add(report("from=" + month.atDay(1) + "&to=" + month.atEndOfMonth()));
            if (withTheOpenItems) {
                replies.add(books.get("/open-items?to=" + month.atEndOfMonth()));
            }
        }
        return replies;
    }
}
