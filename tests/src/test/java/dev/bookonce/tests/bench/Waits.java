package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.support.Lists;
import dev.bookonce.tests.Needs;
import dev.bookonce.tests.world.Lambdas;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** What a person waits for at a month's end, against an empty JVM and against hledger on the same month's journal. */
final class Waits {
    private static final int ORDERS = 10_000;
    private static final int AT_ONCE = 10;
    private static final int ROUNDS = 5;
    private static final int WARM_UP = 3;
    private static final int VIEWS = 5;
    private static final String MONTH = "--month=" + LocalMonth.MONTH;

    private Waits() {}

    static List<Figure> measure() throws Exception {
        try (var scratch = Scratch.create();
                var month = new LocalMonth(scratch.path().resolve("usual"), Waits::trade);
                var large = new LocalMonth(
                        scratch.path().resolve("large"),
                        rig -> LargeMonth.trade(rig, Orders.ordinaryInGermany(), 10 * ORDERS))) {
            return Lists.joined(starting(month, scratch.path()), monthEnd(month, large, scratch.path()));
        }
    }

    private static List<Figure> starting(LocalMonth month, Path scratch) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        double[] micros = warm(
                5 * ROUNDS,
                () -> Timing.of(() -> LocalMonth.run(scratch.resolve("out.txt"), java, "-version")),
                command(month, PracticeShopify.DOMAIN, "status"),
                command(month, "INV-005000", "order", "INV-005000"));
        return List.of(
                Figure.of("`java -version`", micros[0] / 1000, "ms"),
                Figure.of("`status`, as a whole process", micros[1] / micros[0], "x")
                        .atMost(16),
                Figure.of("`order`", micros[2] / micros[0], "x").atMost(16));
    }

    private static List<Figure> monthEnd(LocalMonth month, LocalMonth large, Path scratch) throws Exception {
        Path journal = Files.copy(
                month.bookonce("export", "journal", MONTH, "--format=hledger"), scratch.resolve("month.journal"));
        String hledger = Needs.program("hledger").toString();
        var folders = new AtomicInteger();
        double[] micros = warm(
                ROUNDS,
                () -> Timing.of(() -> assertThat(LocalMonth.run(
                                scratch.resolve("out.txt"), hledger, "-f", journal.toString(), "balance"))
                        .isZero()),
                command(month, "INV-010000", "report", MONTH),
                page(month, "INV-010000"),
                page(large, "INV-100000"),
                command(month, "INV-010000", "export", "journal", MONTH),
                () -> command(
                                month,
                                "Saved 10000",
                                "export",
                                "ubl",
                                MONTH,
                                "--dir=" + scratch.resolve("ubl" + folders.incrementAndGet()))
                        .run());
        return List.of(
                Figure.of("hledger balances a month of 10,000 orders", micros[0] / 1000, "ms"),
                Figure.of("`report`", micros[1] / micros[0], "x").atMost(1),
                Figure.of("The month's page", micros[2] / micros[0], "x").atMost(0.25),
                Figure.of("That of a month of 100,000 orders, against that", micros[3] / micros[2], "x")
                        .atMost(2),
                Figure.of("`export journal`", micros[4] / micros[0], "x").atMost(1.5),
                Figure.of("`export ubl`", micros[5] / micros[0], "x").atMost(5));
    }

    /** The first rounds are not counted: in them the commands save their classes, and the stack's JVM compiles. */
    private static double[] warm(int rounds, Timing.Trial... rivals) throws Exception {
        var unused = Timing.medians(WARM_UP, 1, rivals);
        return Timing.medians(rounds, 1, rivals);
    }

    /** A view is short, so a trial is the mean of several. */
    private static Timing.Trial page(LocalMonth month, String expected) {
        return () -> Timing.of(() -> {
                    for (int view = 0; view < VIEWS; view++) {
                        assertThat(month.monthsPage()).contains(expected);
                    }
                })
                / VIEWS;
    }

    /** A run that did less than it was timed for must not pass. */
    private static Timing.Trial command(LocalMonth month, String expected, String... words) {
        return () -> {
            long started = System.nanoTime();
            Path out = month.bookonce(words);
            long nanos = System.nanoTime() - started;
            assertThat(Files.readString(out)).contains(expected);
            return nanos;
        };
    }

    private static void trade(Rig rig) {
        var copies = new Copies(rig, PracticeShopify.DOMAIN, Orders.ordinaryInGermany());
        var lambdas = new Lambdas(rig);
        for (int order = 0; order < ORDERS; order += AT_ONCE) {
            lambdas.process(copies.webhooks(AT_ONCE));
        }
        copies.requireEachInvoicedOnce();
    }
}
