package dev.bookonce.ledger.snapshot;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Some units of one order line that left or reached a location. */
public record Units(String lineId, @Nullable String locationId, int quantity, Instant at) {}
