package dev.bookonce.ledger;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.util.List;

/** Money paid back must have been credited, or overpaid. If it was not, a credit note is missing from the ledger. */
final class UnexplainedRefunds {
    private UnexplainedRefunds() {}

    /** @param suspects the changes that paid out more than the customer was owed at the time */
    static void check(List<Change> suspects, List<Change> changes, Books books) {
        if (suspects.isEmpty() || isExplainedInTheEnd(changes, books.order())) {
            return;
        }
        suspects.stream().filter(change -> !books.isOpening(change.at())).forEach(change -> raise(change, books));
    }

    /** A credit can follow its payout, as when a return is refunded before it is processed. */
    private static boolean isExplainedInTheEnd(List<Change> changes, OrderSnapshot order) {
        if (changes.stream().anyMatch(change -> change.state() == RefundState.PENDING)) {
            return true;
        }
        List<Change> settled = changes.stream().filter(Change::isSettled).toList();
        BigDecimal charged = Amounts.sum(settled, change -> change.total().max(BigDecimal.ZERO));
        BigDecimal credited = Amounts.sum(settled, change -> change.credit().max(BigDecimal.ZERO));
        BigDecimal overpaid = order.received().subtract(charged).max(BigDecimal.ZERO);
        return Amounts.sum(settled, Change::paidOut).compareTo(credited.add(overpaid)) <= 0;
    }

    private static void raise(Change change, Books books) {
        Refund refund = requireNonNull(change.refund());
        String reason = Refunds.paidAndCredited(change, books);
        if (books.hasLasted(refund.at(), Completeness.LAG)) {
            String nextStep = "Credit the difference in the ERP by hand, then resolve the order.";
            books.concerns().hold(new Hold("refund-unexplained " + refund.id(), reason, nextStep));
        } else {
            books.concerns().await(reason);
        }
    }
}
