package dev.bookonce.ledger.holds;

import dev.bookonce.ledger.snapshot.Dispute;
import dev.bookonce.ledger.snapshot.Hidden;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import java.util.Optional;

/** A chargeback already returns the customer's money, so advice to refund could make the shop pay twice. */
public final class DisputeAdvice {
    private DisputeAdvice() {}

    /** @param toRefund the advice for an order with no open or lost dispute */
    static String or(String toRefund, OrderSnapshot order) {
        String hidden = " hides the order's disputes from the app, so first make sure that it has no chargeback. ";
        return first(Dispute.Status.LOST, order)
                .map(
                        id -> "Dispute " + id
                                + " was lost, so the customer already has the disputed money back. Do not pay it a second time: dismiss this hold. The chargeback is booked with its payout, so book it in the ERP by hand only if BookOnce books no payouts of that gateway.")
                .or(() -> first(Dispute.Status.OPEN, order)
                        .map(id -> "Dispute " + id
                                + " is open, and may give the customer the money. Pay nothing until it is decided."))
                .orElse(order.hidden().contains(Hidden.DISPUTES) ? order.platform() + hidden + toRefund : toRefund);
    }

    private static Optional<String> first(Dispute.Status status, OrderSnapshot order) {
        return order.disputes().stream()
                .filter(dispute -> dispute.status() == status)
                .map(Dispute::id)
                .findFirst();
    }
}
