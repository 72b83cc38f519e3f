package dev.bookonce.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.blob.Blobs;
import dev.bookonce.blob.Payload;
import dev.bookonce.store.row.EventRecord;
import dev.bookonce.table.Shelf;
import dev.bookonce.table.Table;
import java.util.function.Predicate;

/** Erases stored webhook bodies. Their rows stay, so that a repeat is still a duplicate. */
record RawBodies(Table table, Blobs blobs) {

    void erase(Shelf<EventRecord> events, Predicate<String> matches) {
        events.stream(table).forEach(event -> {
            Payload body = event.body();
            if (body != null
                    && body.bytes(blobs)
                            .map(bytes -> matches.test(new String(bytes, UTF_8)))
                            .orElse(true)) {
                // The object goes first: once the row forgets it, nothing could find it again.
                body.discard(blobs);
                table.write(events.cell(event.key()).set(event.withoutBody()).expiring(event.expires()));
            }
        });
    }
}
