package dev.bookonce.ledger.booked;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.settings.Platform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order's status, and why. */
public record Standing(OrderStatus status, @Nullable String reason, List<Hold> holds) {

    public static final Standing BOOKED = new Standing(OrderStatus.BOOKED, null, List.of());

    /** A stored order is recognised as deleted by this ending of its reason, so rewording it takes a migration. */
    private static final String AFTER_DELETION = ". Its documents stand and its reservation is released.";

    public static Standing deletedIn(Platform platform) {
        return skipped("It was deleted in " + platform + AFTER_DELETION);
    }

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

    public boolean saysDeleted() {
        return (status == OrderStatus.SKIPPED && reason != null && reason.endsWith(AFTER_DELETION))
                || holds.stream().anyMatch(hold -> hold.key().kind() == HoldKind.DELETED_UNFINISHED);
    }
}
