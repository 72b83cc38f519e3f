package dev.bookonce.orders.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.support.Backoff;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An order's standing over time.
 *
 * @param since when it came to have this status
 * @param due when to read it again unprompted; null if there is nothing to wait for
 * @param announced a state of the order that a webhook has told of, and that no read has shown yet
 * @param throttled true if the rate limit kept it from being read, so that it is for the catch-up
 * @param unread true if the last try to read it failed, so that it is tried alone and holds up no page
 */
@RecordBuilder
public record Progress(
        Standing standing,
        Instant since,
        @Nullable Instant due,
        @Nullable Announcement announced,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean throttled,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean unread)
        implements ProgressBuilder.With {
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);
    private static final Duration LONGEST_HOLD = Duration.ofHours(6);

    /** A whole-order webhook's own timestamps and name, and when it came. */
    public record Announcement(
            Instant updatedAt,
            @Nullable Instant createdAt,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String name,

            Instant heardAt) {}

    /** The next read comes after a quarter of the time that the order has had this status, so reads grow ever rarer. */
    public Progress next(Standing next, @Nullable Announcement stillAnnounced, Instant now) {
        Instant start = next.status() == standing.status() ? since : now;
        Duration longest = next.status() == OrderStatus.HELD ? LONGEST_HOLD : LONGEST_WAIT;

        return new Progress(
                next,
                start,
                next.hasWorkOutstanding() ? Backoff.nextTry(start, now, 4, longest) : null,
                stillAnnounced,
                null,
                null);
    }

    public Progress dueAt(Instant time) {
        return withDue(time).withThrottled(null).withUnread(null);
    }

    public Progress throttledAt(Instant now) {
        return withDue(now).withThrottled(true).withUnread(null);
    }

    public Progress afterAFailedRead() {
        return withThrottled(null).withUnread(true);
    }

    Progress dueNow(String reason, Instant now) {
        return new Progress(Standing.waiting(reason), now, now, announced, null, null);
    }
}
