package dev.bookonce.relay;

import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.api.PushView.State;
import dev.bookonce.runtime.Http;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a call says about whether the receiver did the work.
 *
 * @param taken how many entries, from the first on, it certainly has
 * @param state that of the entry after those, or delivered if it took all that it was given
 * @param isPassing whether it certainly did not, for a reason that goes away by itself
 */
public record Answer(
        int taken,
        State state,
        boolean isPassing,
        String reason,
        Duration askedToWait,
        Http.@Nullable Reply reply,
        List<Receipt> receipts) {
    /**
     * What an ERP made of an entry that it took.
     *
     * @param note whatever differs there from the entry, and holds nothing personal
     * @param posted its sums there, by account and by box of the return, for the audit to compare with
     */
    public record Receipt(
            long seq, List<PushView.Link> links, @Nullable String note, Map<String, BigDecimal> posted) {}

    public Answer(
            int taken,
            State state,
            boolean isPassing,
            String reason,
            Duration askedToWait,
            Http.@Nullable Reply reply) {
        this(taken, state, isPassing, reason, askedToWait, reply, List.of());
    }
}
