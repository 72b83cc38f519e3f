package dev.bookonce.stats;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Outcome;
import dev.bookonce.table.Cell;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** One log line about a delivery. Its id is the same if CloudWatch hands it over again. */
public record DeliveryLogLine(String id, Instant at, Fields fields) {

    /**
     * @param content the digest of shop, topic and body; null only from a processor of the first release
     * @param outcome null from ingest
     * @param receivedAt when the delivery came, if that is not the time of the line
     */
    public record Fields(
            String shop,
            @Nullable String orderId,
            String topic,
            @Nullable String content,
            @Nullable Outcome outcome,
            @Nullable Instant receivedAt) {}

    boolean isArrival() {
        return fields.outcome() == null;
    }

    Cell<Arrivals> arrivalsCell(String content) {
        return StatsRows.arrivals(fields.shop(), requireNonNullElse(fields.orderId(), "none"))
                .cell(content);
    }

    Cell<HourlyDeliveries> hourCell() {
        return StatsRows.hours(fields.shop()).cell(hour().toString());
    }

    /** An outcome counts in the hour of its delivery, however late it is. */
    Instant hour() {
        return requireNonNullElse(fields.receivedAt(), at).truncatedTo(ChronoUnit.HOURS);
    }
}
