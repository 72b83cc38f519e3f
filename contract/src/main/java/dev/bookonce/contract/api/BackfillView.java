package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * @param expected the shop's own count of the orders; null before the first pass
 * @param problem why it is incomplete
 */
public record BackfillView(
        Instant from,
        boolean dryRun,
        Instant startedAt,
        State state,
        int passes,
        @Nullable Long expected,
        Counts counts,
        @Nullable String problem) {

    public enum State {
        @JsonProperty("running")
        RUNNING,
        @JsonProperty("complete")
        COMPLETE,
        @JsonProperty("incomplete")
        INCOMPLETE
    }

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
}
