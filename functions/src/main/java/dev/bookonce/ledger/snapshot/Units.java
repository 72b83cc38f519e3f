package dev.bookonce.ledger.snapshot;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Some units of one order line that left or reached a location. */
@RecordBuilder
public record Units(String lineId, @Nullable String locationId, int quantity, Instant at) implements UnitsBuilder.With {
    Units retimed(UnaryOperator<Instant> time) {
        return withAt(time.apply(at));
    }
}
