package dev.bookonce.practice.state;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One shipment. */
public record Fulfillment(
        String id,
        Status status,
        @Nullable String locationId,
        List<Units> lines,
        Instant createdAt,
        Instant updatedAt) {
    public enum Status {
        SUCCESS,
        CANCELLED,
        PENDING,
        OPEN,
        ERROR,
        FAILURE
    }
}
