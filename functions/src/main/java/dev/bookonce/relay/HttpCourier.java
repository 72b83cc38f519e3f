package dev.bookonce.relay;
import dev.bookonce.relay.webhook.WebhookReceiver;

import dev.bookonce.platform.Http;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.table.Write;
import dev.bookonce.lambda.Ports;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * Pushes entries to an HTTPS destination, one at a time. One that honours {@code Idempotency-Key} is sent an entry until
 * it says yes. One that does not is sent it again only when it has certainly not booked it.
 */
final class HttpCourier implements Courier {

    private final Destination destination;
    private final PushLog pushes;
    private final Clock clock;
    private final WebhookReceiver calls;

    HttpCourier(Destination destination, PushLog pushes, Ports ports) {
        this.destination = destination;
        this.pushes = pushes;
        clock = ports.clock();
        calls = new WebhookReceiver(destination, ports.http(), clock);
    }

    @Override
    public void carry(List<FeedEntry> entries, Cursor cursor) {
        FeedEntry entry = entries.get(0);
        if (destination.idempotent()) {
            send(entry, cursor);
        } else if (cursor.state().sending()) {
            lookUp(entry, cursor);
        } else {
            cursor.save(pushing(entry, cursor).inDoubt(), pushes.note(entry, PushRow.State.SENDING, null));
            send(entry, cursor);
        }
    }

    private void send(FeedEntry entry, Cursor cursor) {
        if (!cursor.coversCall()) {
            cursor.retryLater(cursor.state().notSent(), "The relay was too slow to make the call.", Duration.ZERO);
            return;
        }
        Http.Result result = calls.push(entry);
        Answer answer = Answer.of(result, clock.instant());
        DestinationState state = pushing(entry, cursor);
        Write push = pushes.note(entry, answer.state(), result instanceof Http.Reply reply ? reply : null);
        if (answer.state() == PushRow.State.DELIVERED) {
            cursor.save(state.at(entry.seq()), push);
        } else if (destination.idempotent() || answer.isPassing()) {
            cursor.retryLater(state.notSent(), answer.reason(), answer.askedToWait(), push);
        } else if (answer.state() == PushRow.State.NOT_DONE) {
            cursor.stop(
                    state.notSent(),
                    answer.reason() + " Mend the cause and resume, or skip entry " + entry.seq() + ".",
                    push);
        } else if (destination.lookupUrl() != null) {
            cursor.retryLater(
                    state,
                    answer.reason(),
                    Collections.max(List.of(DestinationState.BEFORE_LOOKUP, answer.askedToWait())),
                    push);
        } else {
            cursor.stop(state, answer.reason() + " " + inDoubt(entry), push);
        }
    }

    /** The entry was sent, and a time-out or a crash took the answer. */
    private void lookUp(FeedEntry entry, Cursor cursor) {
        String lookupUrl = destination.lookupUrl();
        DestinationState state = cursor.state();
        if (lookupUrl == null) {
            cursor.stop(state, "The relay was interrupted during a call. " + inDoubt(entry));
            return;
        }
        Lookup.Result result = new Lookup(lookupUrl, calls, pushes).of(entry);
        if (result instanceof Lookup.Found found) {
            cursor.save(state.at(entry.seq()), pushes.note(entry, PushRow.State.DELIVERED, found.reply()));
        } else if (result instanceof Lookup.Missing) {
            cursor.save(state.notSent());
        } else if (result instanceof Lookup.Unproven unproven) {
            cursor.stop(state, unproven.reason() + " " + inDoubt(entry));
        } else {
            Answer answer = Answer.of(((Lookup.Failed) result).result(), clock.instant());
            cursor.retryLater(state, "The lookup failed. " + answer.reason(), answer.askedToWait());
        }
    }

    private static String inDoubt(FeedEntry entry) {
        return "Look for entry " + entry.seq() + " (" + entry.id()
                + ") in the receiver: skip it if it is there, and resume if it is not.";
    }

    private static DestinationState pushing(FeedEntry entry, Cursor cursor) {
        return cursor.state().after(new DestinationState.LastPush(entry.seq(), entry.orderId()));
    }
}
