package dev.bookonce.tests.simulator;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Simulated time, and the order in which things happen in it. */
abstract class Scheduler {
    /** Shortly before the end of a year in Kamchatka, and before the nightly audit in Kiritimati. */
    static final Instant START = Instant.parse("2025-12-31T11:58:00Z");

    /** The shops' zones, which {@link #START} is chosen for. */
    static final List<String> ZONES =
            List.of("Asia/Kamchatka", "Asia/Kamchatka", "Pacific/Kiritimati", "America/New_York");

    final Agenda agenda = new Agenda();

    final Clock clock() {
        return agenda.clock();
    }

    final void after(Duration wait, Runnable action) {
        agenda.add(wait, action, null);
    }

    /** Lets time pass for the action that calls it, and others run meanwhile. */
    abstract void pause(Duration time);

    /** Returns when no action is left, or throws what the first one to fail threw. */
    abstract void runUntilQuiet();
}
