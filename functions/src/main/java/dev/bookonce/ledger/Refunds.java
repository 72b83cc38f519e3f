package dev.bookonce.ledger;

import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/** A refund is credited when its money has moved, and not before. */
final class Refunds {
    /** A refund settles in days. After this long, the adjustment is not going to be offset. */
    private static final Duration SETTLING = Duration.ofDays(14);

    private Refunds() {}

    /** Notes any reason to wait or hold, and says what to do with the change. */
    static Verdict check(Change change, Books books) {
        Refund refund = change.refund();
        if (refund == null) {
            return Verdict.BOOK;
        }
        if (isPending(change)) {
            return books.concerns().await("Refund " + refund.id() + " is pending at the payment gateway.");
        }
        if (hasFailed(change)) {
            return books.concerns()
                    .hold(
                            new Hold(
                                    "refund-failed " + refund.id(),
                                    "Refund " + refund.id() + " failed: " + books.named(failed(refund))
                                            + " did not reach the customer.",
                                    "Refund that amount again in Shopify, and this clears. If no refund is owed, resolve the order."));
        }
        if (!isCancelledOut(change)) {
            return Verdict.BOOK;
        }
        if (!books.hasLasted(refund.at(), SETTLING)) {
            return books.concerns()
                    .await("Refund " + refund.id() + " is paid, and Shopify has yet to offset its pending adjustment.");
        }
        return books.concerns()
                .hold(
                        new Hold(
                                "refund-not-offset " + refund.id(),
                                "Refund " + refund.id() + " paid out " + books.named(refund.paid())
                                        + ", but Shopify's ledger credits "
                                        + books.named(change.total().negate()) + ".",
                                "Credit the refund in the ERP by hand and resolve the order, or resolve it with 'book' to take Shopify's figures."));
    }

    static boolean isSettled(Change change) {
        return !isPending(change) && !hasFailed(change) && !isCancelledOut(change);
    }

    /** Whether {@code later} is the offset of a pending adjustment, filed under an agreement of its own. */
    static boolean isOffsetBy(Change earlier, Change later) {
        boolean movesNoMoney =
                later.refund() == null || later.refund().transactions().isEmpty();
        return movesNoMoney
                && (isPending(earlier) || isCancelledOut(earlier))
                && earlier.adjustments().stream()
                        .anyMatch(sale -> sale.total().signum() > 0
                                && Amounts.same(sale.total(), later.total().negate()));
    }

    /** Whether {@code later} pays what {@code earlier} failed to. */
    static boolean isMadeGoodBy(Change earlier, Change later) {
        Refund refund = earlier.refund();
        return refund != null
                && hasFailed(earlier)
                && refund.paid().signum() == 0
                && Amounts.same(failed(refund), later.paidOut());
    }

    private static boolean isPending(Change change) {
        return change.refund() != null
                && !change.refund().outstanding(Transaction.State.PENDING).isEmpty();
    }

    private static boolean hasFailed(Change change) {
        return change.refund() != null
                && !change.refund().outstanding(Transaction.State.FAILED).isEmpty();
    }

    private static BigDecimal failed(Refund refund) {
        return Amounts.sum(refund.outstanding(Transaction.State.FAILED), Transaction::amount);
    }

    /** The money has gone, but the adjustment that cancelled the refund while it was pending still stands. */
    private static boolean isCancelledOut(Change change) {
        BigDecimal paid = change.paidOut();
        List<Sale> adjustments = change.adjustments();
        if (paid.signum() == 0
                || adjustments.isEmpty()
                || change.total().negate().compareTo(paid) >= 0) {
            return false;
        }
        return adjustments.get(adjustments.size() - 1).total().signum() > 0
                || Amounts.sum(adjustments, Sale::total).compareTo(paid) >= 0;
    }
}
