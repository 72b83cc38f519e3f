package dev.bookonce.table;

import org.jspecify.annotations.Nullable;

/**
 * The rows of one partition whose sort key starts with {@code prefix}, in the order of its UTF-8 bytes.
 *
 * @param after the sort key to continue after, in the given direction; null to start from the first row in that direction
 */
public record Range(
        String partition, String prefix, @Nullable String after, Direction direction, int limit) {

    public enum Direction {
        ASCENDING,
        DESCENDING
    }
}
