package dev.bookonce.ledger.holds;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.history.Paybacks.Excess;
import dev.bookonce.ledger.history.RefundState;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import java.util.List;

/** A refund must pay back either a credit or an overpayment. Otherwise a credit is missing from the platform's ledger. */
public final class UnexplainedRefunds {
    private UnexplainedRefunds() {}

    public static Ruling rule(OrderFacts facts) {
        List<Excess> suspects = facts.history().excesses();
        return suspects.isEmpty() || isExplainedInTheEnd(facts.changes(), facts.order())
                ? Ruling.NONE
                : Ruling.all(suspects.stream()
                        .filter(excess -> !facts.isOpening(excess.change().at()))
                        .map(excess -> about(excess, facts))
                        .toList());
    }

    /** A credit can follow its payout, as when a return is refunded before it is processed. */
    private static boolean isExplainedInTheEnd(List<Change> changes, OrderSnapshot order) {
        if (changes.stream().anyMatch(change -> change.state() == RefundState.PENDING)) {
            return true;
        }
        List<Change> completed = changes.stream().filter(Change::isCompleted).toList();
        Money charged = Money.sum(completed, change -> change.total().max(Money.ZERO));
        Money credited = Money.sum(completed, change -> change.credit().max(Money.ZERO));
        Money overpaid = order.received().subtract(charged).max(Money.ZERO);
        return Money.sum(completed, Change::paidOut).compareTo(credited.add(overpaid)) <= 0;
    }

    private static Ruling about(Excess excess, OrderFacts facts) {
        Change change = excess.change();
        Refund refund = requireNonNull(change.refund());
        String reason = RefundClearance.paidAndCredited(change, facts);
        if (!facts.hasLasted(refund.at(), OrderFacts.LEDGER_LAG)) {
            return Ruling.await(reason);
        }
        String difference = "Credit the difference of " + facts.named(excess.amount());
        var hold = new Hold(
                HoldKind.REFUND_UNEXPLAINED.of(refund.id()),
                reason,
                "If the refund is for a return, process the return in " + facts.platform()
                        + ", and this clears. Otherwise credit the difference.",
                Choice.book(difference + ".").crediting(excess.amount()),
                Choice.dismiss(difference + " in the ERP by hand.").crediting(excess.amount()));
        return facts.unlessSettled(hold).ruling();
    }
}
