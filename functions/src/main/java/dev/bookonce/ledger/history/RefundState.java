package dev.bookonce.ledger.history;

import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Transaction;
import org.jspecify.annotations.Nullable;

/** How far a change's refund has got. A change with no refund counts as completed. */
public enum RefundState {
    COMPLETED,
    PENDING,
    FAILED,
    /** The money has gone, but the adjustment that cancelled the refund while it was pending still stands. */
    NOT_OFFSET,
    /** Either this refund or an earlier one, still pending, pays out what the customer was owed. */
    BEHIND_PAYBACK;

    /** The state that the transactions show. The other states depend on the customer's balance, and {@link Paybacks} finds them. */
    static RefundState of(@Nullable Refund refund) {
        if (refund == null) {
            return COMPLETED;
        }
        if (!refund.outstanding(Transaction.State.PENDING).isEmpty()) {
            return PENDING;
        }
        return refund.outstanding(Transaction.State.FAILED).isEmpty() ? COMPLETED : FAILED;
    }
}
