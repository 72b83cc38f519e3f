package dev.bookonce.sweep;

import dev.bookonce.shopify.admin.Bookmark;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far the sweep has come.
 *
 * @param bookFrom the cut-over that it has swept from; an earlier one calls for a back-fill
 * @param cursor every change before it has been read, as far as Shopify's search index had it
 * @param pass the listing under way, if one was interrupted
 * @param finishedBefore when the pass before the last one ended; what that left waiting has had a run's time to be booked
 */
record SweepState(
        Instant bookFrom,
        Instant cursor,
        @Nullable Pass pass,
        @Nullable Instant finishedAt,
        @Nullable Instant finishedBefore) {
    static SweepState from(Instant bookFrom) {
        return new SweepState(bookFrom, bookFrom, null, null, null);
    }

    SweepState at(Instant newBookFrom, Pass place) {
        return new SweepState(newBookFrom, cursor, place, finishedAt, finishedBefore);
    }

    SweepState finished(Instant newBookFrom, Instant newCursor, Instant now) {
        return new SweepState(newBookFrom, newCursor, null, now, finishedAt);
    }

    record Pass(Instant startedAt, Bookmark bookmark) {}
}
