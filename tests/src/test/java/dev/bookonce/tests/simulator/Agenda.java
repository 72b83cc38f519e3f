package dev.bookonce.tests.simulator;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.support.Threads;
import dev.bookonce.tests.simulator.oracle.Violation;
import dev.bookonce.tests.world.TestClock;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;

/** What is to happen, earliest first, and the first failure. */
final class Agenda {
    /** Far beyond any history, so that a loop which never ends is a failure with a trace. */
    private static final int MOST_TURNS = 200_000;

    /** Starts an action or, if {@code paused} is not null, lets one go on. */
    record Turn(Instant at, long order, Runnable action, Semaphore paused) {}

    static final ExecutorService THREADS = Executors.newCachedThreadPool(Threads.named("simulated"));

    private final TestClock clock = new TestClock(Scheduler.START);
    private final PriorityQueue<Turn> turns =
            new PriorityQueue<>(Comparator.comparing(Turn::at).thenComparingLong(Turn::order));
    private long added;
    private volatile Throwable failure;

    Clock clock() {
        return clock;
    }

    synchronized void add(Duration wait, Runnable action, Semaphore paused) {
        turns.add(new Turn(clock.instant().plus(wait), ++added, action, paused));
        if (added > MOST_TURNS) {
            fail(new Violation(Violation.Kind.NO_END, "The work goes on after " + MOST_TURNS + " turns."));
        }
    }

    /** Takes the earliest turn, and moves the clock to it. Null if there is none. */
    synchronized Turn next() {
        Turn turn = turns.poll();
        if (turn != null) {
            clock.advance(Duration.between(clock.instant(), turn.at()));
        }
        return turn;
    }

    /** Takes the earliest turn and those that follow it closely. */
    synchronized List<Turn> nextWithin(Duration window) {
        var close = new ArrayList<Turn>();
        while (!turns.isEmpty()
                && (close.isEmpty()
                        || turns.element().at().isBefore(close.get(0).at().plus(window)))) {
            close.add(next());
        }
        return close;
    }

    /** After a failure nothing new starts, and what was paused unwinds. */
    void run(Runnable action) {
        try {
            if (failure == null) {
                action.run();
            }
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    void unwindAfterFailure() {
        if (failure != null) {
            throw new Crash();
        }
    }

    void throwFailure() {
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private synchronized void fail(Throwable cause) {
        failure = requireNonNullElse(failure, cause);
    }
}
