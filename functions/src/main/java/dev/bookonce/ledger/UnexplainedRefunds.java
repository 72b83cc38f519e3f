package dev.bookonce.ledger;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.Hold.Choice;
import dev.bookonce.ledger.book.HoldKind;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.util.List;

/** Money paid back must have been credited, or overpaid. If it was not, a credit note is missing from the ledger. */
final class UnexplainedRefunds {
    private UnexplainedRefunds() {}

    /** By how much a change paid out more than the customer was owed at the time. */
    record Excess(Change change, BigDecimal amount) {}

    static void check(List<Excess> suspects, List<Change> changes, Books books) {
        if (suspects.isEmpty() || isExplainedInTheEnd(changes, books.order())) {
            return;
        }
        suspects.stream()
                .filter(excess -> !books.isOpening(excess.change().at()))
                .forEach(excess -> raise(excess, books));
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

    private static void raise(Excess excess, Books books) {
        Change change = excess.change();
        Refund refund = requireNonNull(change.refund());
        String reason = Refunds.paidAndCredited(change, books);
        if (books.hasLasted(refund.at(), Completeness.LAG)) {
            String difference = "Credit the difference of " + books.named(excess.amount());
            books.concerns()
                    .hold(new Hold(
                            HoldKind.REFUND_UNEXPLAINED.of(refund.id()),
                            reason,
                            "If the refund is for a return, process the return in Shopify, and this clears. Otherwise credit the difference.",
                            Choice.book(difference + ".").crediting(excess.amount()),
                            Choice.dismiss(difference + " in the ERP by hand.").crediting(excess.amount())));
        } else {
            books.concerns().await(reason);
        }
    }
}
