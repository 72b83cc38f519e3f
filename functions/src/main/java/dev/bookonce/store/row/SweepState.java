package dev.bookonce.store.row;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far the sweep has come.
 *
 * @param bookFrom the cut-over that it has swept from; an earlier one calls for a back-fill
 * @param cursor every change before it has been enqueued, as far as Shopify's search index had it
 * @param pass the listing under way, if one was interrupted
 */
public record SweepState(
        Instant bookFrom,
        Instant cursor,
        @Nullable Pass pass,
        @Nullable Instant finishedAt) {

    public record Pass(Instant startedAt, Bookmark bookmark) {}
}
