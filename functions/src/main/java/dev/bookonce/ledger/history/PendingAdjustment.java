package dev.bookonce.ledger.history;

import dev.bookonce.ledger.money.Money;

/**
 * While a refund is pending, the platform cancels it with an adjustment. When the refund completes, a second adjustment offsets the
 * first. Sales have no time and no reason, so the two are recognised by their amounts and never by their order.
 */
final class PendingAdjustment {
    private PendingAdjustment() {}

    /**
     * The same change, marked if its money has gone and the offset has not come.
     *
     * @param owed what the shop owed the customer before the change
     */
    static Change noted(Change change, Money owed) {
        return change.isCompleted() && stands(change, owed) ? change.withState(RefundState.NOT_OFFSET) : change;
    }

    private static boolean stands(Change change, Money owed) {
        Money paid = change.paidOut();
        if (paid.signum() == 0 || Money.same(change.credit(), paid)) {
            return false;
        }
        boolean paidMoreThanDue = change.credit().add(owed).compareTo(paid) < 0;
        boolean cancels =
                change.adjustments().stream().anyMatch(sale -> sale.total().signum() > 0);
        return (paidMoreThanDue && cancels)
                || change.attempts().stream().anyMatch(attempt -> isUnmatched(change, attempt.amount()));
    }

    /** Whether the refund has room for one more cancelling adjustment of that amount. */
    static boolean couldCancel(Change change, Money amount) {
        return count(change, amount) == 0 || change.credit().compareTo(amount) >= 0;
    }

    /** A refund of money alone is itself an adjustment, which looks like the offset until the credit is counted. */
    static boolean awaitsOffset(Change change, Money amount) {
        return isUnmatched(change, amount)
                || (count(change, amount) > 0 && change.credit().compareTo(change.attempted()) < 0);
    }

    private static boolean isUnmatched(Change change, Money amount) {
        return count(change, amount) > count(change, amount.negate());
    }

    private static long count(Change change, Money amount) {
        return change.adjustments().stream()
                .filter(sale -> Money.same(sale.total(), amount))
                .count();
    }
}
