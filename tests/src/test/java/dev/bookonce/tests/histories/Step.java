package dev.bookonce.tests.histories;

import dev.bookonce.practice.PracticeShop;
import java.util.function.Consumer;

/** One action in an order's history, with a name for traces. */
public record Step(String name, Kind kind, Consumer<PracticeShop> action) {
    /** The shop's own account shows neither an unknown sale nor a deletion, so the step has to tell of them. */
    public enum Kind {
        ORDINARY,
        FAILED_REFUND,
        UNKNOWN_SALE,
        DELETION
    }

    public Step(String name, Consumer<PracticeShop> action) {
        this(name, Kind.ORDINARY, action);
    }

    public void applyTo(PracticeShop shop) {
        action.accept(shop);
    }

    @Override
    public String toString() {
        return name;
    }
}
