package dev.bookonce.ledger.snapshot;

import java.time.Instant;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Some units of one order line that left or reached a location. */
public record Units(String lineId, @Nullable String locationId, int quantity, Instant at) {
    Units retimed(UnaryOperator<Instant> time) {
        return new Units(lineId, locationId, quantity, time.apply(at));
    }
}
