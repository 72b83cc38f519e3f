package dev.bookonce.contract.api;

import dev.bookonce.contract.feed.FeedEntry;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a shop's books are closed.
 *
 * @param closedThrough null if they never were
 * @param closableThrough the last day that is over for the shop
 * @param changes the entries that closed and reopened them, oldest first
 * @param lookedThrough the last day that ended before the latest look at the shop; a back-fill calls for a new look
 * @param lookProblem why no look can be made now
 */
public record Periods(
        @Nullable LocalDate closedThrough,
        LocalDate closableThrough,
        List<FeedEntry> changes,
        @Nullable LocalDate lookedThrough,
        @Nullable String lookProblem) {
    public boolean hasLookedAt(LocalDate day) {
        return lookedThrough != null && !day.isAfter(lookedThrough);
    }

    public boolean isClosed(LocalDate day) {
        return closedThrough != null && !day.isAfter(closedThrough);
    }

    public boolean isOver(LocalDate day) {
        return !day.isAfter(closableThrough);
    }
}
