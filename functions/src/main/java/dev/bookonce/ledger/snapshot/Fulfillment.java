package dev.bookonce.ledger.snapshot;

import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A shipment that left, and may have been cancelled since. A snapshot omits shipments that never left. */
public record Fulfillment(Instant at, @Nullable Instant cancelledAt, List<Units> units) {

    public boolean stoodAt(Instant moment) {
        return at.isBefore(moment) && (cancelledAt == null || !cancelledAt.isBefore(moment));
    }

    Fulfillment retimed(UnaryOperator<Instant> time) {
        return new Fulfillment(
                time.apply(at),
                cancelledAt == null ? null : time.apply(cancelledAt),
                units.stream().map(some -> some.retimed(time)).toList());
    }
}
