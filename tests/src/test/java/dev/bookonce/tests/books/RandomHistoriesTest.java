package dev.bookonce.tests.books;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.Refunding;
import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.histories.Step;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** What must hold of the books of any ordinary order. Each seed is one history, under one of the triggers. */
@Tag("slow")
class RandomHistoriesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 150);

    @TempDir
    Path directory;

    static LongStream seeds() {
        return LongStream.range(0, SEEDS);
    }

    /** A history played in a world of its own, of which BookOnce sees the steps that {@code seen} picks, and the end. */
    private final class Play implements AutoCloseable {
        final World world;
        final PracticeShop shop;
        final ShopBooks books;
        final PracticeOrder order;
        final Trigger trigger;
        final String steps;

        Play(long seed, BooleanSupplier seen) throws IOException {
            OrderHistory history = OrderHistory.random(seed);
            steps = history.steps().toString();
            trigger = List.of(Trigger.values()).get((int) (seed % Trigger.values().length));
            world = new World(Files.createTempDirectory(directory, "world"));
            shop = world.newShop("acme");
            books = world.connect(shop, settings -> settings.put("invoiceOn", trigger.setting()));
            var pace = new Random(seed);
            for (Step step : history.steps()) {
                world.pass(Duration.ofMinutes(1L + pace.nextInt(600)));
                step.applyTo(shop);
                if (seen.getAsBoolean()) {
                    read(history.orderId());
                }
            }
            order = shop.order(history.orderId());
            read(order.id());
        }

        void read(String orderId) {
            world.pass(Duration.ofMillis(1));
            books.call("POST", "/orders/" + orderId + "/retry", "").ok();
            world.process();
        }

        BigDecimal net(String field) {
            return books.issued().stream()
                    .map(data -> new BigDecimal(data.path(field).asString())
                            .multiply(BigDecimal.valueOf(data.has("corrects") ? -1 : 1)))
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
        }

        /** The tax that adjustments took, which Shopify's own account lacks. */
        BigDecimal shares() {
            return new BigDecimal(books.get("/report?from=2020-01-01&to=2030-01-01")
                    .at("/report/currencies/0/adjustmentTax")
                    .asString("0"));
        }

        List<JsonNode> documentsAsTheyStand() {
            return books.issued().stream()
                    .map(data -> books.document(data.path("number").asString()))
                    .toList();
        }

        @Override
        public void close() {}
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theBooksComeToTheShopsOwnAccountAndASecondRunAddsNothing(long seed) throws IOException {
        try (var play = new Play(seed, () -> true)) {
            Account account = play.order.account();
            boolean due = account.isDue(play.trigger);
            assertThat(play.books.status(play.order))
                    .as("%s %s", play.steps, play.books.order(play.order))
                    .isEqualTo(account.isPending() ? "waiting" : "booked");
            if (!account.hasPendingRefund()) {
                assertThat(play.net("total"))
                        .as(play.steps)
                        .isEqualByComparingTo(due ? account.owed() : BigDecimal.ZERO);
                assertThat(play.net("tax").subtract(play.shares()))
                        .as(play.steps)
                        .isEqualByComparingTo(due ? account.tax() : BigDecimal.ZERO);
            }
            assertThat(play.books.payments()).hasSameSizeAs(account.movements());
            assertThat(play.books.stock()).as(play.steps).containsExactlyInAnyOrderElementsOf(stock(account));

            List<JsonNode> feed = play.books.feed();
            play.read(play.order.id());
            assertThat(play.books.feed()).isEqualTo(feed);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whichSnapshotsWereSeenChangesNoDocument(long seed) throws IOException {
        try (var all = new Play(seed, () -> true);
                var some = new Play(seed, new Random(seed)::nextBoolean);
                var last = new Play(seed, () -> false)) {
            assertThat(some.documentsAsTheyStand()).as(all.steps).isEqualTo(all.documentsAsTheyStand());
            assertThat(last.documentsAsTheyStand()).as(all.steps).isEqualTo(all.documentsAsTheyStand());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aFullReversalLeavesZeroInBothCurrencies(long seed) {
        var random = new Random(seed);
        var world = new World(directory);

        PracticeShop shop =
                world.newShop("acme").currency(List.of("USD", "JPY", "KWD").get(random.nextInt(3)));
        ShopBooks books = world.connect(shop, settings -> {});
        int units = 2 + random.nextInt(6);
        PracticeOrder order = shop.place(Basket.basket(
                                Item.item("MUG", units, amount(random, 9999, 2)), Item.shipping(amount(random, 999, 2)))
                        .taxed("VAT", "0.19")
                        .currency("EUR", amount(random, 999_999, 5)))
                .pay();
        for (int unit = 1; unit < units; unit++) {
            world.pass(Duration.ofHours(1));
            order.exchangeRate(amount(random, 999_999, 5)).refund("MUG", 1);
        }
        order.refund(Refunding::everything);
        world.deliver(shop.drainWebhooks());

        assertThat(books.issued()).hasSize(units + 1);
        for (String field : List.of("total", "tax", "shopTotal", "shopTax")) {
            List<BigDecimal> amounts = books.issued().stream()
                    .map(data -> new BigDecimal(data.path(field).asString()))
                    .toList();
            assertThat(amounts.stream().skip(1).reduce(BigDecimal.ZERO, BigDecimal::add))
                    .as(field)
                    .isEqualByComparingTo(amounts.get(0));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whichSnapshotsWereSeenChangesNoDaysSumsAndSoNoMonths(long seed) throws IOException {
        try (var all = new Play(seed, () -> true);
                var last = new Play(seed, () -> false)) {
            assertThat(sumsByDay(last.books)).as(all.steps).isEqualTo(sumsByDay(all.books));
        }
    }

    private static Map<String, BigDecimal> sumsByDay(ShopBooks books) {
        var sums = new TreeMap<String, BigDecimal>();
        BiConsumer<String, JsonNode> add =
                (key, figure) -> sums.merge(key, new BigDecimal(figure.asString()), BigDecimal::add);
        for (String figure : List.of("total", "tax", "shopTotal", "shopTax")) {
            books.issued().forEach(data -> add.accept(fields(data, "date", "kind") + figure, data.path(figure)));
        }
        for (String figure : List.of("amount", "shopAmount", "fxDifference")) {
            books.data("payment.*")
                    .forEach(data -> add.accept(fields(data, "date", "kind") + figure, data.path(figure)));
        }
        for (String figure : List.of("reserved", "onHand")) {
            books.data("stock.*")
                    .forEach(data -> data.path("moves")
                            .forEach(move -> add.accept(
                                    fields(data, "date") + fields(move, "lineId", "locationId") + figure,
                                    move.path(figure))));
        }
        sums.values().removeIf(sum -> sum.signum() == 0);
        return sums;
    }

    private static String amount(Random random, int most, int places) {
        return BigDecimal.valueOf(100L + random.nextInt(most), places).toPlainString();
    }

    private static List<String> stock(Account account) {
        return Stream.concat(account.reserved().keySet().stream(), account.onHand().keySet().stream())
                .distinct()
                .map(sku -> sku + " " + account.reserved().getOrDefault(sku, 0) + " "
                        + account.onHand().getOrDefault(sku, 0))
                .filter(balance -> !balance.endsWith(" 0 0"))
                .toList();
    }
}
