package dev.bookonce.tests.simulator;

import dev.bookonce.tests.world.PracticePlatform;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What {@code tests/simulate} runs. */
@Command(
        name = "tests/simulate",
        description = "Runs seeded histories of faults, and replays the first that fails with its trace.",
        showDefaultValues = true,
        sortOptions = false)
public final class Simulate implements Callable<Integer> {
    private static final int REPORT_EVERY = 5_000;

    @Option(names = "--seeds", paramLabel = "N", description = "How many histories to run.")
    long seeds = 1000;

    @Option(names = "--from", paramLabel = "S", description = "The first seed.")
    long from = 1;

    @Option(names = "--platform", paramLabel = "NAME", description = "The shops' platform: ${COMPLETION-CANDIDATES}.")
    PracticePlatform platform = PracticePlatform.chosen();

    @Option(names = "--trace", description = "Print the trace of the first seed, even if it passes.")
    boolean trace;

    @Option(
            names = "--without",
            paramLabel = "GUARD",
            split = ",",
            description = "Guards to take away: ${COMPLETION-CANDIDATES}.")
    Set<Guard> removed = EnumSet.noneOf(Guard.class);

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    private long done;

    public static void main(String[] args) {
        System.exit(command().execute(args));
    }

    static CommandLine command() {
        return new CommandLine(new Simulate()).setCaseInsensitiveEnumValuesAllowed(true);
    }

    @Override
    public Integer call() {
        if (seeds < 1) {
            throw new CommandLine.ParameterException(spec.commandLine(), "--seeds must be at least 1.");
        }
        long started = System.nanoTime();
        Survey survey = Survey.of(platform, from, seeds, removed, this::report);
        long seconds = Duration.ofNanos(System.nanoTime() - started).toSeconds();
        List<Verdict> failures = survey.failures();
        if (trace || !failures.isEmpty()) {
            replay(trace ? from : failures.get(0).seed());
        }
        if (seeds > 1) {
            survey.faults().forEach((fault, times) -> print("%,12d  %s", times, fault));
            SharedCommits shared = survey.shared();
            print(
                    "Transactions of several orders, under faults: %,d written, %,d refused for the numbers, %,d for an order.",
                    shared.written(), shared.renumbered(), shared.overtaken());
        }
        print(
                "Seeds %d to %d: %,d failed; %,d entries booked under %,d faults, in %d s.",
                from,
                from + seeds - 1,
                failures.size(),
                survey.entries(),
                survey.faults().values().stream().mapToLong(Long::longValue).sum(),
                seconds);
        return failures.isEmpty() ? 0 : 1;
    }

    private void report(Verdict verdict) {
        if (verdict.failed()) {
            print("%s", verdict);
        }
        if (++done % REPORT_EVERY == 0) {
            print("%,d of %,d run", done, seeds);
        }
    }

    private void replay(long seed) {
        PrintWriter out = spec.commandLine().getOut();
        Verdict verdict =
                Simulation.traced(seed, platform, removed, out::println).run();
        verdict.violation().map(Throwable::getCause).ifPresent(cause -> cause.printStackTrace(out));
        print("Replayed %s", verdict);
    }

    private void print(String format, Object... values) {
        spec.commandLine().getOut().println(String.format(Locale.ROOT, format, values));
    }
}
