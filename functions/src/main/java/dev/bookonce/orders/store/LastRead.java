package dev.bookonce.orders.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.ledger.booked.Policy;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last snapshot applied to an order, in brief.
 *
 * @param fingerprint null while the books are not known to match it, so that the sweep looks again
 * @param total the platform's current total
 * @param reference the digest of its PO number
 * @param inFormat1 made before there was a list of uninvoiced orders
 */
@RecordBuilder
public record LastRead(
        String name,
        Instant createdAt,
        Instant updatedAt,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Instant cancelledAt,
        ZoneId zone,
        @Nullable String fingerprint,
        Policy policy,
        String currency,
        BigDecimal total,
        List<String> findings,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String reference,
        boolean inFormat1)
        implements LastReadBuilder.With {
    public static @Nullable Instant cancelledAt(KnownOrder order) {
        LastRead read = order.lastRead();
        return read == null ? null : read.cancelledAt();
    }

    public LocalDate placedOn() {
        return LocalDate.ofInstant(createdAt, zone);
    }

    public LastRead without(String finding) {
        List<String> others =
                findings.stream().filter(other -> !other.equals(finding)).toList();
        return withFindings(others);
    }
}
