package dev.bookonce.ledger;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order's status, and why. */
public record Standing(Status status, @Nullable String reason, List<Hold> holds) {

    public static final Standing BOOKED = new Standing(Status.BOOKED, null, List.of());

    public static Standing waiting(String reason) {
        return new Standing(Status.WAITING, reason, List.of());
    }

    public static Standing skipped(String reason) {
        return new Standing(Status.SKIPPED, reason, List.of());
    }

    public static Standing held(List<Hold> holds) {
        return new Standing(Status.HELD, holds.get(0).reason(), holds);
    }

    public boolean hasWorkOutstanding() {
        return status == Status.WAITING || status == Status.HELD;
    }
}
