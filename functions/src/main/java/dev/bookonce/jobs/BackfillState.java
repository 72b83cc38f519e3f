package dev.bookonce.jobs;

import dev.bookonce.contract.api.BackfillView;
import dev.bookonce.contract.api.BackfillView.Counts;
import dev.bookonce.contract.api.BackfillView.State;
import dev.bookonce.storefront.Bookmark;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A shop's latest back-fill. It passes over the orders again and again, until a pass finds none unread.
 *
 * @param expected the platform's own count; null before the first pass
 * @param problem why it is incomplete
 * @param endedAt null while it runs, and in format 2
 */
@RecordBuilder
record BackfillState(
        Instant from,
        boolean dryRun,
        Instant startedAt,
        State state,
        int passes,
        @Nullable Pass pass,
        @Nullable Long expected,
        Counts counts,
        @Nullable String problem,
        @Nullable Instant endedAt)
        implements BackfillStateBuilder.With {

    /** @param until orders created from then on are left to the sweep, so that the shop's count does not move */
    record Pass(Instant until, Bookmark bookmark) {}

    BackfillView view() {
        return new BackfillView(from, dryRun, startedAt, state, passes, expected, counts, problem);
    }

    static BackfillState starting(Instant from, boolean dryRun, Instant now) {
        return new BackfillState(from, dryRun, now, State.RUNNING, 0, null, null, Counts.NONE, null, null);
    }

    /** Whether an order that last changed then is left to this back-fill, which numbers by date, and not to the sweep. */
    boolean covers(Instant changedAt) {
        return !changedAt.isBefore(from) && changedAt.isBefore(startedAt);
    }

    boolean isBooking() {
        return state == State.RUNNING && !dryRun;
    }

    BackfillState startingPass(Pass next, long count) {
        return withPasses(passes + 1).withPass(next).withExpected(count).withCounts(Counts.NONE);
    }

    BackfillState ended(long count, @Nullable String why, Instant now) {
        return withState(why == null ? State.COMPLETE : State.INCOMPLETE)
                .withExpected(count)
                .withProblem(why)
                .withEndedAt(now);
    }
}
