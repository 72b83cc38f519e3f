package dev.bookonce.stats;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Outcome;
import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Logs;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.support.Digest;
import dev.bookonce.table.Cell;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One log line about a delivery. Its id is the same each time that it is read. */
public record DeliveryLogLine(String id, Instant at, Fields fields) {

    /**
     * @param content the digest of shop, topic and body; null for a refusal, and in a line that the first release's processor logged
     * @param outcome null in a line that ingest logged
     * @param receivedAt when the delivery came, if that is not the time of the line
     */
    public record Fields(
            String event,
            String shop,
            @Nullable String orderId,
            String topic,
            @Nullable String content,
            @Nullable Outcome outcome,
            @Nullable Instant receivedAt) {}

    /** Empty if the line is not about a delivery, or names no known shop. */
    public static Optional<DeliveryLogLine> of(Logs.Line line) {
        return Optional.of(line.text())
                .filter(text ->
                        Telemetry.TALLIED.stream().anyMatch(event -> text.startsWith("{\"event\":\"" + event + "\"")))
                .map(Json.MAPPER::readTree)
                .filter(json -> json.has("shop"))
                .map(json -> new DeliveryLogLine(
                        Digest.of(line.id()).substring(0, 12), line.at(), Json.MAPPER.treeToValue(json, Fields.class)));
    }

    boolean isArrival() {
        return fields.event().equals(Telemetry.DELIVERY_ACCEPTED);
    }

    boolean isRefusal() {
        return fields.event().equals(Telemetry.INGEST_REFUSED);
    }

    Cell<HourlyDeliveries> hourCell() {
        return StatsRows.hours(fields.shop()).cell(hour().toString());
    }

    Instant receivedAt() {
        return requireNonNullElse(fields.receivedAt(), at);
    }

    /** An outcome counts in the hour of its delivery, however late it is. */
    Instant hour() {
        return receivedAt().truncatedTo(ChronoUnit.HOURS);
    }
}
