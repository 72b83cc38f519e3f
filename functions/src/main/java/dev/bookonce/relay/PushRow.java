package dev.bookonce.relay;
import dev.bookonce.orders.DeliveryRow;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The last attempt to give one entry to one destination.
 *
 * @param status the HTTP status, if there was a reply
 * @param reply the start of its body, which may repeat personal data; null once erased
 */
public record PushRow(
        String destination,
        long seq,
        Instant at,
        State state,
        @Nullable Integer status,
        @Nullable String reply) {

    public enum State {
        SENDING,
        DELIVERED,
        /** The destination has certainly not booked it. */
        NOT_DONE,
        UNKNOWN,
        /** By a person. */
        SKIPPED
    }

    public PushRow withoutReply() {
        return new PushRow(destination, seq, at, state, status, null);
    }

    public Instant expires() {
        return at.plus(DeliveryRow.KEPT);
    }
}
