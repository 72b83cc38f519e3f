package dev.bookonce.ledger;

import dev.bookonce.ledger.Hold.Choice;
import dev.bookonce.ledger.book.HoldKind;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.ledger.value.Amounts;
import dev.bookonce.ledger.value.LineKind;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Cancelling reverses nothing by itself. An order that was paid or invoiced needs a reversal in Shopify's ledger. */
final class Cancellation {
    private static final Duration PATIENCE = Duration.ofDays(3);

    private Cancellation() {}

    /** Whether the order was cancelled before that moment. */
    static boolean precedes(Instant moment, OrderSnapshot order) {
        return order.cancelledAt() != null && order.cancelledAt().isBefore(moment);
    }

    /** The placement, and the changes that came before the cancellation and were no part of it. */
    static List<Change> before(List<Change> changes, OrderSnapshot order) {
        int live = 1;
        while (live < changes.size() && !follows(changes.get(live), order)) {
            live++;
        }
        return changes.subList(0, live);
    }

    private static boolean lacksReversal(List<Change> changes, OrderSnapshot order) {
        return order.cancelledAt() != null
                && Amounts.sum(changes, Change::total).signum() > 0
                && !isAllReversed(changes)
                && changes.stream()
                        .filter(change -> follows(change, order))
                        .noneMatch(change -> change.total().signum() < 0 || !change.isSettled());
    }

    /** What a refund kept back, or a return charged as its fee, is the shop's by choice. */
    private static boolean isAllReversed(List<Change> changes) {
        List<Sale> sold = changes.stream()
                .flatMap(change -> change.sales().stream())
                .filter(sale -> !sale.isAdjustment() && sale.item().kind() != LineKind.FEE)
                .toList();
        return Amounts.sum(sold, Sale::total).signum() <= 0;
    }

    static void check(List<Change> changes, Optional<Due> due, Books books) {
        OrderSnapshot order = books.order();
        Instant cancelledAt = order.cancelledAt();
        boolean moneyAtStake = due.isPresent() || !order.payments().isEmpty();
        if (cancelledAt == null || books.isOpening(cancelledAt) || !moneyAtStake || !lacksReversal(changes, order)) {
            return;
        }
        if (!books.hasLasted(cancelledAt, PATIENCE)) {
            books.concerns().await("It is cancelled and not yet refunded.");
            return;
        }
        books.concerns()
                .hold(new Hold(
                        HoldKind.CANCELLED_WITHOUT_REFUND.ofTheOrder(),
                        "It was cancelled on " + order.dateOf(cancelledAt) + ", and Shopify still counts "
                                + books.named(Amounts.sum(changes, Change::total)) + " as sold.",
                        DisputeAdvice.or(
                                "Refund it in Shopify, and this clears. If the shop keeps the money, resolve the order.",
                                order),
                        Choice.dismiss("Leave the order's documents and payments as they are.")));
    }

    /** An order that is cancelled before it falls due gets no invoice, so money that the shop keeps is on no document. */
    static Optional<String> finding(List<Change> changes, Optional<Due> due, Books books) {
        Instant cancelledAt = books.order().cancelledAt();
        if (cancelledAt == null
                || books.isOpening(cancelledAt)
                || due.isPresent()
                || !changes.stream().allMatch(Change::isSettled)) {
            return Optional.empty();
        }
        return Optional.of(Amounts.sum(books.order().movements(), Transaction::signed))
                .filter(kept -> kept.signum() > 0)
                .map(kept -> "It was cancelled before it fell due, so no invoice covers the " + books.named(kept)
                        + " that has not been paid back.");
    }

    private static boolean follows(Change change, OrderSnapshot order) {
        Refund refund = change.refund();
        return precedes(change.at(), order)
                || (refund != null
                        && ownRefund(order).filter(refund.id()::equals).isPresent());
    }

    /** Shopify may stamp a cancellation's refund just before the cancellation. Of several, it is the last. */
    private static Optional<String> ownRefund(OrderSnapshot order) {
        return order.refunds().stream()
                .filter(refund -> precedes(refund.at().plus(Changes.ONE_ACTION), order)
                        && !precedes(refund.at().minus(Changes.ONE_ACTION), order))
                .sorted(Comparator.comparing(Refund::at))
                .map(Refund::id)
                .reduce((earlier, later) -> later);
    }
}
