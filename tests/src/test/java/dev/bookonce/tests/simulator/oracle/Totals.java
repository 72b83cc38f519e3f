package dev.bookonce.tests.simulator.oracle;

import dev.bookonce.practice.state.OrderState;
import java.math.BigDecimal;

/** An order's money. In the books, {@code owed} is its invoices less its credit notes, and {@code held} its payments less its refunds. */
record Totals(BigDecimal owed, BigDecimal held) {
    static final Totals NOTHING = new Totals(BigDecimal.ZERO, BigDecimal.ZERO);

    static Totals of(OrderState order) {
        return new Totals(
                order.account().owed(),
                order.account().paid().subtract(order.account().refunded()));
    }

    Totals plus(Totals other) {
        return new Totals(owed.add(other.owed), held.add(other.held));
    }

    Totals negate() {
        return new Totals(owed.negate(), held.negate());
    }

    /** Without whatever is negative. */
    Totals rises() {
        return new Totals(owed.max(BigDecimal.ZERO), held.max(BigDecimal.ZERO));
    }
}
