package dev.bookonce.relay;

import dev.bookonce.contract.api.PushView.State;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.platform.Http;
import dev.bookonce.relay.Receiver.InDoubt;
import dev.bookonce.support.Digest;
import dev.bookonce.table.Write;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes one attempt at a destination, and saves what came of it. A receiver that can take an entry twice is sent it until
 * it says yes. Any other is sent it again only when it has certainly not booked it.
 */
record Courier(Receiver receiver, Cursor cursor, PushLog pushes) {

    void carry(List<FeedEntry> entries) {
        FeedEntry entry = entries.get(0);
        if (receiver.inDoubt() == InDoubt.SEND_AGAIN) {
            send(entries);
        } else if (cursor.state().sending()) {
            settleDoubt(entry);
        } else {
            cursor.save(pushing(entry).inDoubt(), noted(entry, State.SENDING, null));
            send(List.of(entry));
        }
    }

    private void send(List<FeedEntry> entries) {
        if (!cursor.coversCall()) {
            cursor.retryLater(cursor.state().notSent(), "The relay was too slow to make the call.", Duration.ZERO);
            return;
        }
        FeedEntry entry = entries.get(0);
        Answer answer = receiver.send(entries);
        DestinationState state = answer.taken() == 0
                ? pushing(entry)
                : pushing(entry).at(entries.get(answer.taken() - 1).seq());
        Write[] push = noted(entry, answer.state(), answer.reply());
        if (answer.state() == State.DELIVERED) {
            cursor.save(state, push);
        } else if (receiver.inDoubt() == InDoubt.SEND_AGAIN || answer.isPassing()) {
            cursor.retryLater(state.notSent(), answer.reason(), answer.askedToWait(), push);
        } else if (answer.state() == State.NOT_DONE) {
            cursor.stop(
                    state.notSent(),
                    answer.reason() + " Mend the cause and resume, or skip entry " + entry.seq() + ".",
                    push);
        } else if (receiver.inDoubt() == InDoubt.LOOK_UP) {
            cursor.retryLater(
                    state,
                    answer.reason(),
                    Collections.max(List.of(DestinationState.BEFORE_LOOKUP, answer.askedToWait())),
                    push);
        } else {
            cursor.stop(state, answer.reason() + " " + whatToDo(entry), push);
        }
    }

    /**
     * The entry was sent, and a time-out or a crash took the answer. A mistyped lookup gives one answer to every id, which
     * would double the entry or drop it. So an answer is believed only if an id that calls for the opposite gets that.
     */
    private void settleDoubt(FeedEntry entry) {
        if (receiver.inDoubt() != InDoubt.LOOK_UP) {
            leaveToAPerson(entry, "The relay was interrupted during a call.");
            return;
        }
        Answer answer = receiver.lookUp(entry.id());
        if (isNoAnswer(answer)) {
            askLater(answer);
        } else if (answer.state() == State.DELIVERED) {
            confirmFound(entry, answer);
        } else {
            confirmMissing(entry);
        }
    }

    private void confirmFound(FeedEntry entry, Answer found) {
        Answer control = receiver.lookUp("entry_" + Digest.of("no such entry", entry.id()));
        if (isNoAnswer(control)) {
            askLater(control);
        } else if (control.state() == State.DELIVERED) {
            leaveToAPerson(
                    entry, "The lookup finds the entry, but also one that does not exist, so lookupUrl needs mending.");
        } else {
            cursor.save(cursor.state().at(entry.seq()), noted(entry, State.DELIVERED, found.reply()));
        }
    }

    private void confirmMissing(FeedEntry entry) {
        FeedEntry delivered =
                pushes.deliveredBefore(entry, cursor.destination()).orElse(null);
        if (delivered == null) {
            leaveToAPerson(
                    entry,
                    "The lookup answered 404, as a wrong lookupUrl would, and there is no delivered entry to try it on.");
            return;
        }
        Answer control = receiver.lookUp(delivered.id());
        if (isNoAnswer(control)) {
            askLater(control);
        } else if (control.state() == State.DELIVERED) {
            cursor.save(cursor.state().notSent());
        } else {
            leaveToAPerson(
                    entry,
                    "The lookup answered 404, but also for entry " + delivered.seq()
                            + ", which was delivered, so lookupUrl needs mending.");
        }
    }

    /** A lookup that never left says nothing of the entry. */
    private static boolean isNoAnswer(Answer answer) {
        return answer.state() == State.UNKNOWN || answer.isPassing();
    }

    private void askLater(Answer answer) {
        cursor.retryLater(cursor.state(), "The lookup failed. " + answer.reason(), answer.askedToWait());
    }

    private void leaveToAPerson(FeedEntry entry, String why) {
        cursor.stop(cursor.state(), why + " " + whatToDo(entry));
    }

    private static String whatToDo(FeedEntry entry) {
        return "Look for entry " + entry.seq() + " (" + entry.id()
                + ") in the receiver: skip it if it is there, and resume if it is not.";
    }

    private DestinationState pushing(FeedEntry entry) {
        return receiver.hasPushesKept()
                ? cursor.state().after(new DestinationState.LastPush(entry.seq(), entry.orderId()))
                : cursor.state();
    }

    private Write[] noted(FeedEntry entry, State state, Http.@Nullable Reply reply) {
        return receiver.hasPushesKept()
                ? new Write[] {pushes.note(entry, cursor.destination(), state, reply)}
                : new Write[0];
    }
}
