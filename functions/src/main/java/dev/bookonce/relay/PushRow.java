package dev.bookonce.relay;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.api.PushView.State;
import dev.bookonce.table.ShopPartitions;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The last attempt to give one entry to one destination.
 *
 * @param status the HTTP status, if there was a reply
 * @param reply the start of the reply's body, which may repeat personal data; null once erased
 * @param links to the records that the entry became in an ERP
 * @param posted the sums of those records when they were first delivered
 */
@RecordBuilder
record PushRow(
        String destination,
        long seq,
        Instant at,
        State state,
        @Nullable Integer status,
        @Nullable String reply,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<PushView.Link> links,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        Map<String, BigDecimal> posted)
        implements PushRowBuilder.With {
    PushRow(String destination, long seq, Instant at, State state, @Nullable Integer status, @Nullable String reply) {
        this(destination, seq, at, state, status, reply, null, null);
    }

    PushView view() {
        return new PushView(destination, seq, at, state, status, reply, links);
    }

    /** A row with links never expires. Nor does a skip, since rewinding an ERP must not undo it. */
    @Nullable
    Instant expires() {
        return links == null && state != State.SKIPPED ? at.plus(ShopPartitions.HISTORY_KEPT) : null;
    }
}
