package dev.bookonce.contract.api;

import dev.bookonce.contract.feed.FeedEntry;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a shop's books are closed.
 *
 * @param closedThrough null if they never were
 * @param changes the entries that closed and reopened them, oldest first
 */
public record Periods(@Nullable LocalDate closedThrough, List<FeedEntry> changes) {
    public boolean isClosed(LocalDate day) {
        return closedThrough != null && !day.isAfter(closedThrough);
    }
}
