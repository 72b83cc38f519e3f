package dev.bookonce.ledger.history;

import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import java.time.Instant;
import java.util.List;

/** An order brought in from elsewhere is dated in the past, and can be paid with no transaction to show for it. */
public final class Imported {

    private Imported() {}

    /** Whether the order was created after the cut-over but is dated before it. Once the order has entries, the answer is fixed. */
    public static boolean isHistory(OrderSnapshot order, BookedSoFar booked, Policy policy) {
        Instant sold = order.circumstances().processedAt();
        return booked.basis().imported()
                || (booked.isBlank()
                        && policy.isOpening(sold)
                        && !policy.isOpening(order.createdAt())
                        && sold.plus(OrderSnapshot.IMPORTING).isBefore(order.createdAt()));
    }

    /** What was paid for the order as placed, outside the platform; zero for every other order. */
    public static Money paidElsewhere(List<Change> changes, OrderSnapshot order) {
        return isPaid(changes, order) ? changes.get(0).total() : Money.ZERO;
    }

    static boolean isPaid(List<Change> changes, OrderSnapshot order) {
        if (changes.isEmpty()) {
            return false;
        }
        Money received = order.received();
        Money ledger = Money.sum(changes, Change::total);
        return switch (order.statedAsPaid()) {
            // Payments that cover the placement show that it was paid here, whatever was added since.
            case IN_FULL ->
                received.compareTo(ledger) < 0
                        && received.compareTo(changes.get(0).total()) < 0;
            case AND_REFUNDED -> received.signum() == 0;
            case NOT_IN_FULL -> false;
        };
    }
}
