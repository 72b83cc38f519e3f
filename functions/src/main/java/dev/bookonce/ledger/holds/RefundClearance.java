package dev.bookonce.ledger.holds;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.Clearance;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.Refund;
import java.time.Duration;

/** A refund is credited when its money has moved, and not before. */
public final class RefundClearance {
    /** A refund completes within days. After this long, the platform is not going to offset its pending adjustment. */
    private static final Duration LONGEST_WAIT_FOR_OFFSET = Duration.ofDays(14);

    private RefundClearance() {}

    public static Clearance of(Change change, OrderFacts facts) {
        Refund refund = change.refund();
        if (refund == null) {
            return Clearance.BOOK;
        }
        if (facts.booked().isDismissed(HoldKind.REFUND_NOT_OFFSET.of(refund.id()))) {
            // The refund was credited by hand, so a late offset must not credit it again.
            return Clearance.LEAVE_OUT;
        }
        String name = "Refund " + refund.id();
        return switch (change.state()) {
            case COMPLETED -> Clearance.BOOK;
            case PENDING -> Clearance.await(name + " is pending at the payment gateway.");
            case BEHIND_PAYBACK -> Clearance.await(name + " follows a payout that is still pending.");
            case FAILED -> facts.unlessSettled(failed(refund, change, facts));
            case NOT_OFFSET ->
                facts.hasLasted(refund.at(), LONGEST_WAIT_FOR_OFFSET)
                        ? facts.unlessSettled(notOffset(refund, change, facts))
                        : Clearance.await(name + " is paid, and " + facts.platform()
                                + " has yet to offset its pending adjustment.");
        };
    }

    static String paidAndCredited(Change change, OrderFacts facts) {
        return "Refund " + requireNonNull(change.refund()).id() + " paid out " + facts.named(change.paidOut())
                + ", but " + facts.platform() + "'s ledger credits " + facts.named(change.credit()) + ".";
    }

    private static Hold failed(Refund refund, Change change, OrderFacts facts) {
        String paid = change.paidOut().signum() == 0
                ? ""
                : " Credit by hand the " + facts.named(change.paidOut()) + " that it did pay.";
        return new Hold(
                HoldKind.REFUND_FAILED.of(refund.id()),
                "Refund " + refund.id() + " failed: " + facts.named(change.unpaid()) + " did not reach the customer.",
                DisputeAdvice.or(
                        "Refund that amount again in " + facts.platform()
                                + ", and this clears. If no refund is owed, resolve the order.",
                        facts.order()),
                Choice.dismiss("Leave the refund uncredited." + paid));
    }

    private static Hold notOffset(Refund refund, Change change, OrderFacts facts) {
        Money uncredited = change.paidOut().subtract(change.credit());
        return new Hold(
                HoldKind.REFUND_NOT_OFFSET.of(refund.id()),
                paidAndCredited(change, facts),
                "Check in " + facts.platform()
                        + " that the refund was paid, then have it credited here or credit it by hand.",
                uncredited.signum() > 0
                        ? Choice.book("Credit what the refund paid.").crediting(uncredited)
                        : Choice.book("Credit the refund as " + facts.platform() + "'s ledger has it."),
                Choice.dismiss("Credit the whole refund in the ERP by hand."));
    }
}
