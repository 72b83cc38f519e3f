package dev.bookonce.local.trial;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.support.Words;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Whether one order bears out an {@link Assumption}. Each answer is empty if the order has nothing that bears on it. */
final class OrderEvidence {
    private static final Duration ONE_ACTION = Duration.ofSeconds(5);
    private static final Set<String> CHECKOUTS = Set.of("web", "pos");

    private OrderEvidence() {}

    static Optional<Boolean> salesAddUp(TriedOrder order) {
        return order.view().status() == OrderStatus.SKIPPED ? Optional.empty() : Optional.of(!order.isUnbalanced());
    }

    static Optional<Boolean> moneyAloneLeavesTheTotal(TriedOrder order) {
        OrderSnapshot whole = order.snapshot();
        boolean bears = Money.sum(order.moneyAlone(), Sale::total).signum() != 0
                && whole.currentTotal().signum() != 0
                && !order.isUnbalanced();
        return when(bears, !Money.same(Money.sum(whole.sales(), Sale::total), whole.currentTotal()));
    }

    static Optional<Boolean> moneyAloneIsAnAdjustment(TriedOrder order) {
        boolean unexplained = order.isHeldFor(HoldKind.REFUND_UNEXPLAINED);
        return when(unexplained || !order.moneyAlone().isEmpty(), !unexplained);
    }

    static Optional<Boolean> returnedTaxIsNegative(TriedOrder order) {
        return forAll(
                order.snapshot().sales().stream()
                        .filter(sale -> !sale.isAdjustment()
                                && sale.total().signum() < 0
                                && sale.tax().signum() != 0),
                sale -> sale.tax().signum() < 0);
    }

    static Optional<Boolean> anEditReverses(TriedOrder order) {
        return forAll(
                order.snapshot().sales().stream().filter(sale -> sale.action() == Sale.Action.UPDATE),
                sale -> sale.quantity() < 0);
    }

    static Optional<Boolean> aPendingRefundIsCancelledOut(TriedOrder order) {
        return forAll(
                order.pendingRefunds(), refund -> order.salesOf(refund).stream().anyMatch(Sale::isAdjustment));
    }

    static Optional<Boolean> aCompletedRefundIsOffset(TriedOrder order) {
        boolean notOffset = order.isHeldFor(HoldKind.REFUND_NOT_OFFSET);
        boolean offset = order.snapshot().refunds().stream()
                .map(refund -> order.salesOf(refund).stream()
                        .filter(Sale::isAdjustment)
                        .toList())
                .anyMatch(adjustments -> adjustments.size() > 1
                        && Money.sum(adjustments, Sale::total).signum() == 0);
        return when(notOffset || offset, !notOffset);
    }

    static Optional<Boolean> cancellingUnpaidReversesAll(TriedOrder order) {
        OrderSnapshot whole = order.snapshot();
        return when(
                whole.cancelledAt() != null
                        && whole.received().signum() == 0
                        && whole.statedAsPaid() != OrderSnapshot.Paid.IN_FULL,
                Money.sum(whole.sales(), Sale::total).signum() == 0);
    }

    static Optional<Boolean> aRefundAndItsSalesAreStampedTogether(TriedOrder order) {
        return forAll(
                order.snapshot().refunds().stream()
                        .filter(refund -> !order.agreementsOf(refund).isEmpty()),
                refund -> Duration.between(
                                        refund.at(),
                                        order.agreementsOf(refund).get(0).at())
                                .abs()
                                .compareTo(ONE_ACTION)
                        <= 0);
    }

    static Optional<Boolean> paidWithoutPaymentIsImported(TriedOrder order) {
        OrderSnapshot whole = order.snapshot();
        boolean backdated = whole.circumstances()
                .processedAt()
                .plus(OrderSnapshot.IMPORTING)
                .isBefore(whole.createdAt());
        return when(
                whole.statedAsPaid() == OrderSnapshot.Paid.IN_FULL
                        && whole.currentTotal().signum() > 0
                        && whole.payments().isEmpty()
                        && (backdated
                                || CHECKOUTS.contains(
                                        Words.text(whole.circumstances().channel()))),
                backdated);
    }

    private static Optional<Boolean> when(boolean bears, boolean holds) {
        return bears ? Optional.of(holds) : Optional.empty();
    }

    private static <T> Optional<Boolean> forAll(Stream<T> cases, Predicate<T> holds) {
        return cases.map(holds::test).reduce(Boolean::logicalAnd);
    }
}
