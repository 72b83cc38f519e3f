package dev.bookonce.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.blob.Blobs;
import dev.bookonce.blob.Payload;
import dev.bookonce.contract.api.DeliveryView;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.Stray;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored deliveries of orders, and those of no order. Their bodies are only shown or erased: nothing is booked from one. */
public record Deliveries(Table table, Blobs blobs) {

    /** @param orderId null for a stray */
    public DeliveryView find(String shop, @Nullable String orderId, String key) {
        return row(shop, orderId, key).view();
    }

    public byte[] body(String shop, @Nullable String orderId, String key) {
        return Optional.ofNullable(row(shop, orderId, key).body())
                .flatMap(body -> body.bytes(blobs))
                .orElseThrow(() -> new Refusal(410, "Its body has been erased."));
    }

    /** Newest first. */
    public Page<Stray> strays(String shop, @Nullable String after, int limit) {
        return cells(shop, null).pageBackwards(table, after, limit).map(row -> new Stray(row.receivedAt(), row.view()));
    }

    public Stream<TimelineItem> timeline(String shop, String orderId) {
        return cells(shop, orderId).stream(table).map(row -> TimelineItem.of(row.receivedAt(), row.view()));
    }

    public List<String> keysWithBodies(String shop, String orderId) {
        return cells(shop, orderId).stream(table)
                .filter(row -> row.body() != null)
                .map(DeliveryRow::key)
                .toList();
    }

    /** Those of the order's bodies that have not been erased. */
    public Stream<byte[]> bodies(String shop, String orderId) {
        return cells(shop, orderId).stream(table)
                .flatMap(row -> Stream.ofNullable(row.body()))
                .flatMap(body -> body.bytes(blobs).stream());
    }

    /** The rows stay, so that a repeat is still a duplicate. */
    public void eraseBodies(String shop, @Nullable String orderId, Predicate<String> matches) {
        CellList<DeliveryRow> cells = cells(shop, orderId);
        cells.stream(table).forEach(row -> {
            Payload body = row.body();
            if (body != null
                    && body.bytes(blobs)
                            .map(bytes -> matches.test(new String(bytes, UTF_8)))
                            .orElse(true)) {
                // The object in the bucket is deleted first, since only the row says where it is.
                body.discard(blobs);
                table.write(cells.cell(row.key()).set(row.withBody(null)).expiring(row.expires()));
            }
        });
    }

    /** The keys of the strays whose bodies are gone. A row that cannot be read is left out. */
    public List<Key> straysWithoutBodies(String shop) {
        CellList<DeliveryRow> strays = cells(shop, null);
        var keys = new ArrayList<Key>();
        var unused = strays.salvage(table, row -> {
            if (row.body() == null) {
                keys.add(strays.cell(row.key()).key());
            }
        });
        return keys;
    }

    private DeliveryRow row(String shop, @Nullable String orderId, String key) {
        return cells(shop, orderId)
                .cell(key)
                .value(table)
                .orElseThrow(() -> Refusal.notFound("such delivery; they are kept for 90 days"));
    }

    private static CellList<DeliveryRow> cells(String shop, @Nullable String orderId) {
        return orderId == null
                ? IntakeRows.of(shop).strays()
                : IntakeRows.of(shop).deliveries(orderId);
    }

    /** The row whose existence makes a repeat of that delivery a duplicate. */
    public static Key keyOf(String shop, String orderId, String key) {
        return cells(shop, orderId).cell(key).key();
    }

    /** For the transaction that deals with the delivery. It fails if the delivery has been recorded already. */
    public static Write record(String shop, String orderId, DeliveryRow delivery) {
        return cells(shop, orderId).cell(delivery.key()).create(delivery).expiring(delivery.expires());
    }

    /** Says what became of a delivery. The tally counts these lines, so a duplicate needs no write to the table. */
    public static void log(Telemetry telemetry, Message.Delivery delivery, Outcome outcome) {
        Telemetry.Line line = telemetry
                .event(Telemetry.DELIVERY_PROCESSED)
                .with("shop", delivery.shop())
                .with("orderId", delivery.orderId())
                .with("topic", delivery.topic())
                .with("content", delivery.deduplicationId())
                .with("receivedAt", delivery.receivedAt())
                .with("outcome", outcome);
        (outcome == Outcome.DUPLICATE ? line.count(Metric.DUPLICATES) : line).log();
    }
}
