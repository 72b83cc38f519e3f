package dev.bookonce.ledger.snapshot;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shipment that left, and may have been cancelled since. Those that never left are not in a snapshot. */
public record Fulfillment(Instant at, @Nullable Instant cancelledAt, List<Units> units) {

    public boolean stoodAt(Instant moment) {
        return at.isBefore(moment) && (cancelledAt == null || !cancelledAt.isBefore(moment));
    }
}
