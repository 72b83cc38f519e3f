package dev.bookonce.ledger.history;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Where an order's cancellation lies among its changes. */
public final class Cancellation {

    private Cancellation() {}

    /** Whether the order was cancelled before that moment. */
    static boolean precedes(Instant moment, OrderSnapshot order) {
        return order.cancelledAt() != null && order.cancelledAt().isBefore(moment);
    }

    /** The placement, and the changes that came before the cancellation and were no part of it. */
    static List<Change> before(List<Change> changes, OrderSnapshot order) {
        Predicate<Change> follows = following(order);
        int live = 1;
        while (live < changes.size() && !follows.test(changes.get(live))) {
            live++;
        }
        return changes.subList(0, live);
    }

    public static boolean lacksReversal(List<Change> changes, OrderSnapshot order) {
        return order.cancelledAt() != null
                && Money.sum(changes, Change::total).signum() > 0
                && !isAllReversed(changes)
                && changes.stream()
                        .filter(following(order))
                        .noneMatch(change -> change.total().signum() < 0 || !change.isCompleted());
    }

    /** Ignores adjustments and fees: the shop chose to keep what a refund held back or a return charged. */
    private static boolean isAllReversed(List<Change> changes) {
        Predicate<Sale> sold = sale -> !sale.isAdjustment() && sale.item().kind() != LineKind.FEE;
        return Money.sum(Change.salesOf(changes), sold, Sale::total).signum() <= 0;
    }

    /** Tells the changes that came after the cancellation, or were a part of it. */
    private static Predicate<Change> following(OrderSnapshot order) {
        String own = ownRefund(order).orElse(null);
        return change -> precedes(change.at(), order)
                || (change.refund() != null && change.refund().id().equals(own));
    }

    /** The refund made by the cancellation, which the platform may stamp slightly earlier. If several are that close, the last. */
    private static Optional<String> ownRefund(OrderSnapshot order) {
        return order.refunds().stream()
                .filter(refund -> precedes(refund.at().plus(Changes.ONE_ACTION), order)
                        && !precedes(refund.at().minus(Changes.ONE_ACTION), order))
                .sorted(Comparator.comparing(Refund::at))
                .map(Refund::id)
                .reduce((earlier, later) -> later);
    }
}
