package dev.bookonce.tests.simulator;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Simulated time, and the order in which things happen in it. */
interface Scheduler {
    /** Shortly before the end of a month in Kamchatka, and before the nightly audit in Kiritimati. */
    Instant START = Instant.parse("2026-01-31T11:58:00Z");

    Clock clock();

    void after(Duration wait, Runnable action);

    /** Lets time pass for the action that calls it, and others run meanwhile. */
    void pause(Duration time);

    /** Returns when no action is left, or throws what the first one to fail threw. */
    void runUntilQuiet();
}
