package dev.bookonce.ledger.snapshot;

import dev.bookonce.support.Digest;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A refund of a stated order.
 *
 * @param amount what it gives back, which need not be what its lines come to
 *
 * @param reference the gateway's
 * @param number that of the shop's own credit note for it
 * @param doubt null unless a person must say whether to credit it; a sentence that says why
 */
@RecordBuilder
public record StatedRefund(
        String id,
        Instant at,
        BigDecimal amount,
        List<StatedLine> lines,
        Progress progress,
        @Nullable String reference,
        @Nullable String number,
        @Nullable String doubt)
        implements StatedRefundBuilder.With {

    private static final int PLACES = 4;

    /** A refund can be seen before its gateway has answered, and vanishes if that declines it. */
    public enum Progress {
        FINISHED,
        /** Nothing shows that it is finished, and nothing that it is not. */
        UNCERTAIN,
        UNDER_WAY
    }

    /** Leaves out its taxes, whose names and shares an edit of the order can change. */
    public String digest() {
        return Digest.of(
                        amount,
                        lines.stream()
                                .map(line -> Digest.of(
                                        line.id(),
                                        line.quantity(),
                                        line.net().add(line.tax()).setScale(PLACES, RoundingMode.HALF_UP)))
                                .sorted()
                                .toList())
                .substring(0, 10);
    }
}
