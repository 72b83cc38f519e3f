package dev.bookonce.orders.store;

import dev.bookonce.intake.DeliveryRow;
import dev.bookonce.ledger.Review;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.rule.Draft;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is to be committed for an order.
 *
 * @param order its row as it should be afterwards, apart from what the drafts add
 * @param deliveries those that this deals with
 */
@RecordBuilder
public record OrderUpdate(OrderRow order, Basis basis, List<Draft> drafts, List<DeliveryRow> deliveries, Cause cause)
        implements OrderUpdateBuilder.With {

    /** Why an order is being written to. {@code by} and {@code what} are for a person's act. */
    public record Cause(
            String name, @Nullable String by, @Nullable String what) {
        public static final Cause WEBHOOK = new Cause("webhook", null, null);
    }

    /** A change that no delivery caused and no new snapshot lies behind. */
    public static OrderUpdate of(OrderRow order, List<Draft> drafts, Cause cause) {
        return new OrderUpdate(order, order.booked().basis(), drafts, List.of(), cause);
    }

    /** What a review came to, for the row as the read left it. */
    public static OrderUpdate reviewed(OrderRow order, Review review, Cause cause, Instant now) {
        return new OrderUpdate(
                order.withProgress(order.progress().next(review.standing(), null, now)),
                review.basis(),
                review.missing(),
                List.of(),
                cause);
    }

    public OrderUpdate forTheCatchUp(Instant now) {
        return withOrder(order.withProgress(order.progress().throttledAt(now)));
    }

    public OrderUpdate afterAFailedRead() {
        return withOrder(order.withProgress(order.progress().afterAFailedRead()));
    }

    public boolean isForTheCatchUp() {
        return order.progress().throttled() != null;
    }

    public OrderUpdate dueAt(Instant time) {
        return withOrder(order.withProgress(order.progress().dueAt(time)));
    }
}
