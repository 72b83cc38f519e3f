package dev.bookonce.tests.simulator;

import dev.bookonce.tests.histories.Dice;
import dev.bookonce.tests.world.PracticePlatform;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What every actor in a history shares: time, chance and the trace. */
final class Stage {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("dd HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    final Scheduler scheduler;
    final Dice dice;
    final Fate fate;
    private final Consumer<String> trace;

    /** @param trace null for none, which is much quicker */
    Stage(long seed, PracticePlatform platform, Scheduler scheduler, Consumer<String> trace) {
        this.scheduler = scheduler;
        this.trace = trace;
        dice = new Dice(seed);
        fate = new Fate(dice, platform);
    }

    Instant now() {
        return scheduler.clock().instant();
    }

    /** Starts the action at a random moment between now and then. */
    void within(Duration longest, Runnable action) {
        scheduler.after(dice.upTo(longest), action);
    }

    /** Runs the action, and all that it sets off. */
    void run(Runnable action) {
        scheduler.after(Duration.ofSeconds(1), action);
        scheduler.runUntilQuiet();
    }

    boolean strikes(Fault fault, String victim) {
        boolean strikes = fate.strikes(fault);
        if (strikes) {
            note(victim, () -> "!! " + fault);
        }
        return strikes;
    }

    void note(String actor, Supplier<String> what) {
        if (trace != null) {
            trace.accept(String.format(Locale.ROOT, "%s  %-12s %s", TIME.format(now()), actor, what.get()));
        }
    }
}
