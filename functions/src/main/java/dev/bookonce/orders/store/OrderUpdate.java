package dev.bookonce.orders.store;

import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.intake.DeliveryRow;
import dev.bookonce.ledger.Review;
import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.rule.Draft;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What is to be committed for an order.
 *
 * @param order its row as it should be afterwards, apart from what the drafts add
 * @param settings give the documents among the drafts their series; null if there are none
 * @param deliveries those that this deals with
 */
@RecordBuilder
public record OrderUpdate(
        OrderRow order,
        Basis basis,
        List<Draft> drafts,
        @Nullable ShopSettings settings,
        List<DeliveryRow> deliveries,
        Cause cause)
        implements OrderUpdateBuilder.With {
    /** Why an order is being written to. {@code by} and {@code what} are for a person's act. */
    public record Cause(
            String name, @Nullable String by, @Nullable String what) {}

    /** A change to the row alone. */
    public static OrderUpdate of(OrderRow order, Cause cause) {
        return new OrderUpdate(order, order.booked().basis(), List.of(), null, List.of(), cause);
    }

    /** What the bookkeeper made of the order. */
    public static OrderUpdate reviewed(OrderRow order, Review review, Cause cause, Instant now) {
        return of(order, cause)
                .progressing(before -> before.next(review.standing(), null, now))
                .withBasis(review.basis())
                .withDrafts(review.missing());
    }

    public OrderUpdate progressing(UnaryOperator<Progress> change) {
        return withOrder(order.withProgress(change.apply(order.progress())));
    }
}
