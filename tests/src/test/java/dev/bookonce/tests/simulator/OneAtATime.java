package dev.bookonce.tests.simulator;

import java.time.Duration;
import java.util.concurrent.Semaphore;

/**
 * Runs one thread at a time, so that a seed replays exactly. Threads exist only to keep the stack of a paused action:
 * whichever is running takes the next turn from the agenda, and hands over to its owner.
 */
final class OneAtATime extends Scheduler {

    private final Semaphore quiet = new Semaphore(0);

    @Override
    void pause(Duration time) {
        var paused = new Semaphore(0);
        agenda.add(time, null, paused);
        Agenda.Turn next = agenda.next();
        if (next.paused() == null) {
            Agenda.THREADS.execute(() -> goOnFrom(next));
        } else {
            next.paused().release();
        }
        paused.acquireUninterruptibly();
        agenda.unwindAfterFailure();
    }

    @Override
    void runUntilQuiet() {
        goOnFrom(agenda.next());
        quiet.acquireUninterruptibly();
        agenda.throwFailure();
    }

    private void goOnFrom(Agenda.Turn first) {
        Agenda.Turn turn = first;
        while (turn != null && turn.paused() == null) {
            agenda.run(turn.action());
            turn = agenda.next();
        }
        (turn == null ? quiet : turn.paused()).release();
    }
}
