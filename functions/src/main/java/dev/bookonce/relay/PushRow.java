package dev.bookonce.relay;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.api.PushView.State;
import dev.bookonce.table.ShopPartitions;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last attempt to give one entry to one destination.
 *
 * @param status the HTTP status, if there was a reply
 * @param reply the start of its body, which may repeat personal data; null once erased
 * @param links to the records that it became in an ERP
 */
record PushRow(
        String destination,
        long seq,
        Instant at,
        State state,
        @Nullable Integer status,
        @Nullable String reply,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<PushView.Link> links) {
    PushView view() {
        return new PushView(destination, seq, at, state, status, reply, links);
    }

    PushRow withoutReply() {
        return new PushRow(destination, seq, at, state, status, null, links);
    }

    /** Links are kept for as long as the books are, and so is a skip, which an ERP's rewind must not undo. */
    @Nullable
    Instant expires() {
        return links == null && state != State.SKIPPED ? at.plus(ShopPartitions.HISTORY_KEPT) : null;
    }
}
