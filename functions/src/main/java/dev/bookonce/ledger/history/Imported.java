package dev.bookonce.ledger.history;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import java.util.List;

/** An order brought in from elsewhere can be paid with no transaction to show for it. Shopify's word is taken. */
final class Imported {
    private Imported() {}

    /** What was paid for the order as placed, outside Shopify; zero for every other order. */
    static Money paidElsewhere(List<Change> changes, OrderSnapshot order) {
        return isPaid(changes, order) ? changes.get(0).total() : Money.ZERO;
    }

    static boolean isPaid(List<Change> changes, OrderSnapshot order) {
        if (changes.isEmpty()) {
            return false;
        }
        Money received = order.received();
        Money ledger = Money.sum(changes, Change::total);
        return switch (requireNonNullElse(order.financialStatus(), "")) {
            // Payments that cover the placement show that it was paid here, whatever was added since.
            case "PAID" ->
                received.compareTo(ledger) < 0
                        && received.compareTo(changes.get(0).total()) < 0;
            case "PARTIALLY_REFUNDED", "REFUNDED" -> received.signum() == 0;
            default -> false;
        };
    }
}
