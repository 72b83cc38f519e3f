package dev.bookonce.ledger.history;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.ledger.snapshot.Units;
import dev.bookonce.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A failed refund is made good when later refunds pay its amount. The refund that completes the amount credits the goods, once. */
public final class FailedRefunds {
    private FailedRefunds() {}

    static List<Change> madeGood(List<Change> changes, BookedSoFar booked) {
        var history = new ArrayList<>(changes);
        for (int i = 0; i < history.size(); i++) {
            if (history.get(i).state() == RefundState.FAILED && !isPartlyCreditedByHand(history.get(i), booked)) {
                makeGood(i, history);
            }
        }
        return history;
    }

    /** If a person credited the part that was paid, a later refund is credited for what it pays, and not for the goods. */
    private static boolean isPartlyCreditedByHand(Change failed, BookedSoFar booked) {
        return failed.paidOut().signum() > 0
                && booked.isDismissed(HoldKind.REFUND_FAILED.of(
                        requireNonNull(failed.refund()).id()));
    }

    private static void makeGood(int place, List<Change> history) {
        Change failed = history.get(place);
        Money amount = failed.unpaid();
        Money inParts = Money.ZERO;
        for (int i = place + 1; i < history.size(); i++) {
            Change later = history.get(i);
            if (!couldRepeat(later, failed)) {
                continue;
            }
            if (later.isOnlyAdjustments() && later.paidOut().signum() == 0 && Money.same(later.unpaid(), amount)) {
                // The retry failed too, and the customer is still owed the amount only once.
                history.set(i, nothing(later));
            } else if (later.isCompleted()) {
                // Each partial retry gets its own credit, so parts count only if the platform no longer credits the
                // failed refund.
                inParts = isStillCredited(failed) ? inParts : inParts.add(later.paidOut());
                if (Money.same(later.paidOut(), amount) || Money.same(inParts, amount)) {
                    history.set(i, together(failed, later));
                    history.set(place, nothing(failed));
                    return;
                }
            }
        }
    }

    /** A later refund with lines is for other goods, unless the platform has undone the failed refund's lines. */
    private static boolean couldRepeat(Change later, Change failed) {
        boolean undone =
                failed.total().signum() == 0 && failed.totalWithoutAdjustments().signum() == 0;
        return !later.attempts().isEmpty() && (later.isOnlyAdjustments() || undone);
    }

    private static Change together(Change failed, Change again) {
        Refund second = requireNonNull(again.refund());
        List<Transaction> paid = Stream.concat(failed.attempts().stream(), again.attempts().stream())
                .filter(Transaction::succeeded)
                .toList();
        List<Units> restocked = Lists.joined(requireNonNull(failed.refund()).restocked(), second.restocked());
        var refund = second.withTransactions(paid).withRestocked(restocked);
        return new Change(again.at(), failed.sales(), refund, failed.returnId())
                .plus(isStillCredited(failed) ? List.of() : again.sales());
    }

    private static boolean isStillCredited(Change failed) {
        return failed.credit().compareTo(failed.paidOut()) > 0;
    }

    private static Change nothing(Change change) {
        return new Change(change.at(), List.of(), null, null);
    }
}
