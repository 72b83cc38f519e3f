package dev.bookonce.sweep;
import dev.bookonce.shopify.admin.Bookmark;

import dev.bookonce.contract.api.OrderStatus;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A shop's latest back-fill. It passes over the orders again and again, until a pass finds none unread.
 *
 * @param expected Shopify's own count; null before the first pass
 * @param problem why it is incomplete
 */
public record BackfillState(
        Instant from,
        boolean dryRun,
        Instant startedAt,
        State state,
        int passes,
        @Nullable Pass pass,
        @Nullable Long expected,
        Counts counts,
        @Nullable String problem) {

    public enum State {
        RUNNING,
        COMPLETE,
        INCOMPLETE
    }

    /** @param until orders created from then on are the sweep's, so that the count stands still */
    public record Pass(Instant until, Bookmark bookmark) {}

    /** @param unread orders that had not been read under today's settings when they were listed */
    public record Counts(long booked, long waiting, long held, long skipped, long unread) {
        public static final Counts NONE = new Counts(0, 0, 0, 0, 0);

        public long listed() {
            return booked + waiting + held + skipped + unread;
        }

        public Counts plus(Optional<OrderStatus> status) {
            return new Counts(
                    booked + one(status, OrderStatus.BOOKED),
                    waiting + one(status, OrderStatus.WAITING),
                    held + one(status, OrderStatus.HELD),
                    skipped + one(status, OrderStatus.SKIPPED),
                    unread + (status.isEmpty() ? 1 : 0));
        }

        private static int one(Optional<OrderStatus> status, OrderStatus wanted) {
            return status.equals(Optional.of(wanted)) ? 1 : 0;
        }
    }

    public static BackfillState booking(Instant from, Instant now) {
        return new BackfillState(from, false, now, State.RUNNING, 0, null, null, Counts.NONE, null);
    }

    public static BackfillState counting(Instant from, Instant now) {
        return new BackfillState(from, true, now, State.RUNNING, 0, null, null, Counts.NONE, null);
    }

    public boolean isBooking() {
        return state == State.RUNNING && !dryRun;
    }

    public BackfillState startingPass(Pass next, long count) {
        return new BackfillState(from, dryRun, startedAt, state, passes + 1, next, count, Counts.NONE, null);
    }

    public BackfillState at(@Nullable Pass place, Counts soFar) {
        return new BackfillState(from, dryRun, startedAt, state, passes, place, expected, soFar, null);
    }

    public BackfillState ended(long count, @Nullable String why) {
        return new BackfillState(
                from,
                dryRun,
                startedAt,
                why == null ? State.COMPLETE : State.INCOMPLETE,
                passes,
                null,
                count,
                counts,
                why);
    }
}
