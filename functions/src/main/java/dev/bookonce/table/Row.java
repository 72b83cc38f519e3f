package dev.bookonce.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.runtime.Gzip;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One stored JSON value.
 *
 * @param version rises with each conditional write, from 1
 * @param format the version of the stored format that {@code json} is in
 * @param expires when the table may drop the row; DynamoDB can be days late
 */
public record Row(
        Key key,
        long version,
        int format,
        String json,
        @Nullable Instant expires) {

    /** Writes are billed per started kilobyte, so a row that might exceed one kilobyte is compressed. */
    private static final int LONGEST_PLAIN = 800;

    /** The bytes taken by the attribute names and the numeric attributes. */
    private static final int OVERHEAD = 60;

    /** The compressed JSON; empty for a row that is short enough to be stored plain. */
    public Optional<byte[]> packed() {
        return json.length() > LONGEST_PLAIN ? Optional.of(Gzip.pack(json.getBytes(UTF_8))) : Optional.empty();
    }

    /** The bytes that the row takes in DynamoDB. */
    public int size() {
        return OVERHEAD
                + (key.partition() + key.sort()).getBytes(UTF_8).length
                + packed().orElseGet(() -> json.getBytes(UTF_8)).length;
    }

    /** Whether the row fits. A short row is not compressed just to find out. */
    public boolean fitsIn(int bytes) {
        return json.length() < bytes / 4 || size() <= bytes;
    }
}
