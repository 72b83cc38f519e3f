package dev.bookonce.ledger.booked;

import dev.bookonce.contract.api.OrderStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order's status, and why. */
public record Standing(OrderStatus status, @Nullable String reason, List<Hold> holds) {

    public static final Standing BOOKED = new Standing(OrderStatus.BOOKED, null, List.of());

    /** Stored rows are known as deleted by this sentence, so to reword it takes a migration. */
    public static final Standing DELETED =
            skipped("It was deleted in Shopify. Its documents stand and its reservation is released.");

    public static Standing waiting(String reason) {
        return new Standing(OrderStatus.WAITING, reason, List.of());
    }

    public static Standing skipped(String reason) {
        return new Standing(OrderStatus.SKIPPED, reason, List.of());
    }

    public static Standing held(List<Hold> holds) {
        return new Standing(OrderStatus.HELD, holds.get(0).reason(), holds);
    }

    public boolean hasWorkOutstanding() {
        return status == OrderStatus.WAITING || status == OrderStatus.HELD;
    }
}
