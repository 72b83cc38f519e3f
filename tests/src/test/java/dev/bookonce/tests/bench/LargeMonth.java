package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.NewEntry;
import dev.bookonce.contract.settings.Series;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.FeedBatch;
import dev.bookonce.feed.FeedWriter;
import dev.bookonce.lambda.Features;
import dev.bookonce.local.Main;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.world.Lambdas;
import dev.bookonce.tests.world.ServedApi;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** A month of 100,000 orders, none of them paid out yet, reported and exported by the command and the API in one small JVM. */
final class LargeMonth {
    private static final int ORDERS = 100_000;
    private static final int AT_ONCE = 10;

    private LargeMonth() {}

    static List<Figure> measure() throws IOException, InterruptedException {
        try (var scratch = Scratch.create()) {
            Path file = scratch.path().resolve("month.db");
            try (SqliteTable table = SqliteTable.open(file)) {
                trade(new Rig(table), Orders.ordinary(), ORDERS);
            }
            String[] found = new ChildJvm(
                            LargeMonth.class, List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError"))
                    .run(file.toString())
                    .orElse("0 NaN")
                    .split(" ", -1);
            return List.of(
                    Figure.of("Orders of one month reported and exported in 256 MB", Double.parseDouble(found[0]), "")
                            .atLeast(ORDERS),
                    Figure.of("The longest of those calls", Double.parseDouble(found[1]), "s")
                            .atMost(29));
        }
    }

    /** Prints the fewest orders that any command came to, and the seconds that the longest call took. */
    public static void main(String[] args) throws IOException {
        var rig = new Rig(SqliteTable.open(Path.of(args[0])));
        rig.newShop(PracticeShopify.DOMAIN);

        var lambdas = new Lambdas(rig);
        try (var ticker = new Ticker(rig.clock());
                var api = new ServedApi(() -> lambdas)) {
            long orders = LongStream.of(
                            Run.at(api.url(), "report", "--month=2026-01", "--json")
                                    .json()
                                    .at("/0/currencies/0/invoices/count")
                                    .asLong(),
                            count(api, "Invoice INV-", "journal", "--format=hledger"),
                            count(api, "INV-", "documents"),
                            count(api, "shopify_payments", "open-items"))
                    .min()
                    .orElseThrow();
            System.out.println(orders + " " + api.longestCall().toMillis() / 1000.0);
        }
    }

    /** The lines of an export that have the text. It goes through a file, as it would for a user. */
    private static long count(ServedApi api, String text, String... what) throws IOException {
        Path file = Files.createTempFile("bookonce-bench", ".txt");
        try (var out = new PrintWriter(Files.newBufferedWriter(file))) {
            Main.commandLine()
                    .setOut(out)
                    .execute(
                            Stream.concat(Stream.of("export", "--month=2026-01", "--url=" + api.url()), Stream.of(what))
                                    .toArray(String[]::new));
        }
        try (Stream<String> lines = Files.lines(file)) {
            return lines.filter(line -> line.contains(text)).count();
        } finally {
            Files.delete(file);
        }
    }

    /** One order is booked, and its entries are copied through the feed's own writer. */
    static void trade(Rig rig, Basket basket, int orders) {
        new Lambdas(rig).process(new Copies(rig, PracticeShopify.DOMAIN, basket).webhooks(1));
        var features = new Features(rig);
        Feed feed = features.feeds().of(PracticeShopify.DOMAIN);
        List<FeedEntry> first = feed.after(0, AT_ONCE);
        FeedWriter writer = features.feeds().writer(PracticeShopify.DOMAIN, feed.head());
        for (int order = 1; order < orders; ) {
            FeedBatch batch = writer.newBatch();
            for (; order < orders && !batch.isFull(); order++) {
                for (FeedEntry entry : first) {
                    batch.add(Integer.toString(order), copy(entry, order, batch));
                }
            }
            assertThat(writer.commit(batch, List.of())).isEqualTo(FeedWriter.Result.WRITTEN);
        }
        assertThat(features.feeds().projection(PracticeShopify.DOMAIN).catchUp(Instant.MAX))
                .isTrue();
    }

    private static NewEntry copy(FeedEntry entry, int order, FeedBatch batch) {
        ObjectNode data = entry.data().deepCopy().put("orderName", "#" + order);
        return new NewEntry(
                entry.id(),
                entry.type(),
                switch (entry.type()) {
                    case INVOICE ->
                        entry.withData(data.put(
                                        "number",
                                        batch.nextNumber(DocumentKind.INVOICE, new Series("INV-", 1), entry.date())
                                                .text()))
                                .document();
                    case PAYMENT ->
                        entry.withData(data.put("transactionId", Long.toString(8_000_000_000L + order)))
                                .payment();
                    default -> entry.stock();
                });
    }
}
