package dev.bookonce.ledger;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.Hold.Choice;
import dev.bookonce.ledger.book.HoldKind;
import dev.bookonce.ledger.snapshot.Refund;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/** A refund is credited when its money has moved, and not before. */
final class Refunds {
    /** A refund settles in days. After this long, the adjustment is not going to be offset. */
    private static final Duration SETTLING = Duration.ofDays(14);

    private Refunds() {}

    /** An order that is not due gets no document, but a refund of it can still be pending, or fail. */
    static void watch(List<Change> changes, Books books) {
        changes.stream().filter(change -> !books.isOpening(change.at())).forEach(change -> check(change, books));
    }

    /** Notes any reason to wait or hold, and says what to do with the change. */
    static Verdict check(Change change, Books books) {
        Refund refund = change.refund();
        if (refund == null) {
            return Verdict.BOOK;
        }
        Concerns concerns = books.concerns();
        if (concerns.verdictOn(HoldKind.REFUND_NOT_OFFSET.of(refund.id())) == Verdict.LEAVE_OUT) {
            // It was credited by hand, so an offset that comes after all must not credit it again.
            return Verdict.LEAVE_OUT;
        }
        String name = "Refund " + refund.id();
        return switch (change.state()) {
            case SETTLED -> Verdict.BOOK;
            case PENDING -> concerns.await(name + " is pending at the payment gateway.");
            case BEHIND_PAYOUT -> concerns.await(name + " follows a payout that is still pending.");
            case FAILED -> concerns.hold(failed(refund, change, books));
            case NOT_OFFSET ->
                books.hasLasted(refund.at(), SETTLING)
                        ? concerns.hold(notOffset(refund, change, books))
                        : concerns.await(name + " is paid, and Shopify has yet to offset its pending adjustment.");
        };
    }

    static String paidAndCredited(Change change, Books books) {
        return "Refund " + requireNonNull(change.refund()).id() + " paid out " + books.named(change.paidOut())
                + ", but Shopify's ledger credits " + books.named(change.credit()) + ".";
    }

    private static Hold failed(Refund refund, Change change, Books books) {
        String paid = change.paidOut().signum() == 0
                ? ""
                : " Credit by hand the " + books.named(change.paidOut()) + " that it did pay.";
        return new Hold(
                HoldKind.REFUND_FAILED.of(refund.id()),
                "Refund " + refund.id() + " failed: " + books.named(change.unpaid()) + " did not reach the customer.",
                DisputeAdvice.or(
                        "Refund that amount again in Shopify, and this clears. If no refund is owed, resolve the order.",
                        books.order()),
                Choice.dismiss("Leave the refund uncredited." + paid));
    }

    private static Hold notOffset(Refund refund, Change change, Books books) {
        BigDecimal uncredited = change.paidOut().subtract(change.credit());
        return new Hold(
                HoldKind.REFUND_NOT_OFFSET.of(refund.id()),
                paidAndCredited(change, books),
                "Check in Shopify that the refund was paid, then have it credited here or credit it by hand.",
                uncredited.signum() > 0
                        ? Choice.book("Credit what the refund paid.").crediting(uncredited)
                        : Choice.book("Credit the refund as Shopify's ledger has it."),
                Choice.dismiss("Credit the whole refund in the ERP by hand."));
    }
}
