package dev.bookonce.orders.store;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.TimelineItem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A line of an order's history, kept for ever: a change of status, entries that no webhook caused, or a person's act.
 *
 * @param cause what set it off, such as {@code webhook}, {@code sweep} or {@code edit}
 * @param by who, if it was a person
 * @param what what the person did; it names fields and never their values, so erasure need not touch it
 */
public record DecisionRow(
        Instant at,
        String cause,
        @Nullable String by,
        @Nullable String what,
        OrderStatus status,
        @Nullable String reason,
        int entries) {

    public TimelineItem.Decision view() {
        return new TimelineItem.Decision(at, cause, by, what, status, reason, entries);
    }
}
