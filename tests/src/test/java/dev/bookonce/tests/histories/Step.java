package dev.bookonce.tests.histories;

import dev.bookonce.practice.PracticeShop;
import java.util.function.Consumer;

/** One action in an order's history, with a name for traces. */
public record Step(String name, Consumer<PracticeShop> action) {
    public void applyTo(PracticeShop shop) {
        action.accept(shop);
    }

    @Override
    public String toString() {
        return name;
    }
}
