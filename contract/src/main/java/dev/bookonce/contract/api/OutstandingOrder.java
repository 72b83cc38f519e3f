package dev.bookonce.contract.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order's line in the held, the waiting or the uninvoiced list.
 *
 * @param due when it will be read again unprompted; null in the uninvoiced list
 */
public record OutstandingOrder(
        String orderId,
        @Nullable String name,
        @Nullable String reason,
        @Nullable String nextStep,
        Instant since,
        @Nullable Instant due,
        List<HoldView> holds) {
    /** The name of the uninvoiced list. It is not an {@link OrderStatus}, since an uninvoiced order has one as well. */
    public static final String UNINVOICED = "uninvoiced";
}
