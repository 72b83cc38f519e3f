package dev.bookonce.relay;

import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.api.PushView.State;
import dev.bookonce.table.ShopPartitions;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The last attempt to give one entry to one destination.
 *
 * @param status the HTTP status, if there was a reply
 * @param reply the start of its body, which may repeat personal data; null once erased
 */
record PushRow(
        String destination,
        long seq,
        Instant at,
        State state,
        @Nullable Integer status,
        @Nullable String reply) {

    PushView view() {
        return new PushView(destination, seq, at, state, status, reply);
    }

    PushRow withoutReply() {
        return new PushRow(destination, seq, at, state, status, null);
    }

    Instant expires() {
        return at.plus(ShopPartitions.HISTORY_KEPT);
    }
}
