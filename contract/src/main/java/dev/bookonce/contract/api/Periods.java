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
 * @param lookedThrough the last day since whose end, and since the last back-fill, the shop's orders and payouts have been listed
 * @param lookProblem what keeps them from being listed now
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
