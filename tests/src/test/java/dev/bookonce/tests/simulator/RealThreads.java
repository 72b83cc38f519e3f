package dev.bookonce.tests.simulator;

import java.time.Duration;
import java.util.concurrent.Semaphore;

/** Lets all that is due within a second run at once, so that the races are the table's own. It does not replay. */
final class RealThreads extends Scheduler {
    private static final Duration WINDOW = Duration.ofSeconds(1);
    /** A call's latency is left to the real call. */
    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(200);

    /** One permit for each action that has ended or paused. */
    private final Semaphore resting = new Semaphore(0);

    @Override
    void pause(Duration time) {
        if (time.compareTo(SHORTEST_PAUSE) >= 0) {
            var paused = new Semaphore(0);
            agenda.add(time, null, paused);
            resting.release();
            paused.acquireUninterruptibly();
        }
        agenda.unwindAfterFailure();
    }

    @Override
    void runUntilQuiet() {
        for (var due = agenda.nextWithin(WINDOW); !due.isEmpty(); due = agenda.nextWithin(WINDOW)) {
            due.forEach(this::start);
            resting.acquireUninterruptibly(due.size());
        }
        agenda.throwFailure();
    }

    private void start(Agenda.Turn turn) {
        if (turn.paused() != null) {
            turn.paused().release();
            return;
        }
        Agenda.THREADS.execute(() -> {
            agenda.run(turn.action());
            resting.release();
        });
    }
}
