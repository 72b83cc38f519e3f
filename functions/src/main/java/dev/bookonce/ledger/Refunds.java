package dev.bookonce.ledger;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.snapshot.Refund;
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
        String name = "Refund " + refund.id();
        return switch (change.state()) {
            case SETTLED -> Verdict.BOOK;
            case PENDING -> concerns.await(name + " is pending at the payment gateway.");
            case BEHIND_PAYOUT -> concerns.await(name + " follows a payout that is still pending.");
            case FAILED ->
                concerns.hold(
                        new Hold(
                                "refund-failed " + refund.id(),
                                name + " failed: " + books.named(change.unpaid()) + " did not reach the customer.",
                                "Refund that amount again in Shopify, and this clears. If no refund is owed, resolve the order."));
            case NOT_OFFSET ->
                books.hasLasted(refund.at(), SETTLING)
                        ? concerns.hold(notOffset(refund, paidAndCredited(change, books)))
                        : concerns.await(name + " is paid, and Shopify has yet to offset its pending adjustment.");
        };
    }

    static String paidAndCredited(Change change, Books books) {
        return "Refund " + requireNonNull(change.refund()).id() + " paid out " + books.named(change.paidOut())
                + ", but Shopify's ledger credits " + books.named(change.credit()) + ".";
    }

    private static Hold notOffset(Refund refund, String reason) {
        return new Hold(
                "refund-not-offset " + refund.id(),
                reason,
                "Credit the refund in the ERP by hand and resolve the order, or resolve it with 'book' to take Shopify's figures.");
    }
}
