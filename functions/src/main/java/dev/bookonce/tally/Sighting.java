package dev.bookonce.tally;

import dev.bookonce.store.Layout;
import dev.bookonce.store.row.HourTally;
import dev.bookonce.store.row.Outcome;
import dev.bookonce.store.table.Cell;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** One log line about a delivery. Its id is the same if CloudWatch hands it over again. */
record Sighting(String id, Instant at, Fields fields) {

    /** @param content the digest of shop, topic and body; only ingest logs it, and only process logs an outcome */
    record Fields(
            String shop,
            @Nullable String orderId,
            String topic,
            @Nullable String content,
            @Nullable Outcome outcome) {}

    Cell<HourTally> hourCell() {
        return new Layout(fields.shop()).tallies().cell(hour().toString());
    }

    Instant hour() {
        return at.truncatedTo(ChronoUnit.HOURS);
    }
}
