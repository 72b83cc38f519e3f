package dev.bookonce.ledger.observed;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.HoldKey;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Observed;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Words;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The two states that an order's history cannot follow: it is in the shop's trash, or another order has its id. */
public final class Discontinuity {
    private Discontinuity() {}

    /** Empty if this is the order that was observed, or a person has said so. */
    public static Optional<Standing> ifReplaced(StatedOrder order, BookedSoFar booked, Policy policy) {
        Observed observed = booked.basis().observed();
        if (observed == null || observed.events().isEmpty()) {
            return Optional.empty();
        }
        // Until money is at stake, another currency is only an edit.
        boolean mayChangeCurrency =
                booked.documents().isEmpty() && !observed.hasTakenMoney() && !policy.isOpening(order.createdAt());
        if (observed.identity().equals(order.identity())
                && (mayChangeCurrency || observed.currency().equals(order.currency()))) {
            return Optional.empty();
        }
        Hold hold = replaced(order, observed);
        HoldAction decision = booked.decisionOn(hold.key()).orElse(null);
        return decision == null
                ? Optional.of(Standing.held(List.of(hold)))
                : Optional.of(Standing.skipped(
                                "Another order has its id now, and a person has taken over the books of that one."))
                        .filter(any -> decision == HoldAction.DISMISS);
    }

    /** What a trashed order shows that the books lack, in words. It is not booked, since the order may have been a mistake or a test. */
    public static Optional<String> unbookedInTheTrash(StatedOrder order, BookedSoFar booked, Policy policy) {
        Observed observed = requireNonNullElse(booked.basis().observed(), Observed.nothingOf(order));
        Predicate<@Nullable Instant> counts = at -> at != null && !policy.isOpening(at);
        Set<String> refunds = observed.refunds().stream()
                .map(refund -> refund.itsRefund().shopsId())
                .collect(toSet());
        boolean paid = counts.test(order.payment().at()) && order.total().signum() > 0 && !observed.isPaid();
        boolean shipped = counts.test(order.shippedAt())
                && observed.shippedAt() == null
                && observed.cancelledAt() == null
                && order.lines().stream().anyMatch(StatedLine::isStocked);
        boolean refunded = observed.isPaid()
                && order.refunds().stream()
                        .anyMatch(refund -> counts.test(refund.at()) && !refunds.contains(refund.id()));
        return Optional.of(Words.joined(
                        " and ",
                        paid ? "a payment" : null,
                        shipped ? "a shipment" : null,
                        refunded ? "a refund" : null))
                .filter(what -> !what.isEmpty())
                .map(what ->
                        "It is in the trash with " + what + " that the books lack. If it is restored, that is booked.");
    }

    private static Hold replaced(StatedOrder order, Observed observed) {
        HoldKey key = HoldKind.REPLACED.of(Digest.of(order.identity(), order.currency()));
        Hold.Choice leave = Hold.Choice.dismiss(
                "Leave its books as they are, and book what the shop now has under this id in the ERP by hand.");
        return observed.currency().equals(order.currency())
                ? new Hold(
                        key,
                        order.platform() + " has another order under this id than the one that was booked.",
                        "Find out whether the shop was restored from a backup, or its url now leads to another shop.",
                        Hold.Choice.book("It is the same order: book any difference as an edit."),
                        leave)
                : new Hold(
                        key,
                        "It was booked in " + observed.currency() + ", and is now in " + order.currency() + ".",
                        "If " + order.platform() + " lets you set its currency back, that clears this.",
                        leave);
    }
}
