package dev.bookonce.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One shop's deliveries in one hour.
 *
 * @param batches the ids of the latest batches of log lines, so that a repeated batch is not counted twice
 * @param lastRefusedAt null with no refusal, and in a row of 0.2.0 or before
 */
record HourlyDeliveries(
        Instant hour,
        long accepted,
        long refused,
        Map<String, Long> outcomes,
        List<String> batches,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Instant lastRefusedAt) {}
