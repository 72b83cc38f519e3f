package dev.bookonce.tests.simulator.oracle;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Fulfillment;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.tests.histories.Mishaps;
import dev.bookonce.tests.histories.Step;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What really happened to one order: every state that it has had in the shop. It knows nothing of the books. */
final class OrderTruth {
    /** A sale, and when the merchant did what caused it. */
    record Dated(Sale sale, Instant at) {}

    private final List<OrderState> states = new ArrayList<>();
    private OrderState opening;
    private Dated unknownSale;
    private boolean deleted;

    void became(OrderState state, Step.Kind kind) {
        if (kind == Step.Kind.DELETION) {
            deleted = true;
            return;
        }
        states.add(state);
        if (kind == Step.Kind.UNKNOWN_SALE) {
            String id = Ids.derivedFrom(state.id() + "/unknown");
            Charge charge = Charge.untaxed(Mishaps.UNKNOWN_AMOUNT);
            var sale = new Sale(id, Sale.Action.UNKNOWN, Product.Kind.UNKNOWN, null, charge, BigDecimal.ONE);
            unknownSale = new Dated(sale, state.updatedAt());
        }
    }

    void cutOver() {
        opening = latest();
    }

    List<OrderState> states() {
        return states;
    }

    OrderState latest() {
        return states.get(states.size() - 1);
    }

    /** The order at the cut-over, if it had been placed. */
    Optional<OrderState> opening() {
        return Optional.ofNullable(opening);
    }

    boolean hasUnknownSale() {
        return unknownSale != null;
    }

    boolean isDeleted() {
        return deleted;
    }

    Optional<Dated> sale(String id) {
        return Stream.concat(sales(latest()), Stream.ofNullable(unknownSale))
                .filter(each -> each.sale().id().equals(id))
                .findFirst();
    }

    static Stream<Dated> sales(OrderState order) {
        return order.agreements().stream()
                .flatMap(agreement ->
                        agreement.sales().stream().map(sale -> new Dated(sale, timeOf(agreement, order))));
    }

    /** An order that a new trigger would have invoiced before the cut-over stays with the trigger of that time. */
    Trigger triggerUnder(Terms terms, Terms atCutOver) {
        return opening()
                        .filter(order -> order.account().isDue(terms.invoiceOn()))
                        .isPresent()
                ? atCutOver.invoiceOn()
                : terms.invoiceOn();
    }

    /** The state in which it fell due. */
    Optional<OrderState> fellDue(Trigger trigger) {
        return states.stream().filter(state -> state.account().isDue(trigger)).findFirst();
    }

    /** If it fell due by a refund that failed, the state in which that was made good, which is when its sales count. */
    Optional<OrderState> fellDueByRepeat(Trigger trigger) {
        return fellDue(trigger)
                .filter(due -> due.refunds().size() == latest().refunds().size() - 1)
                .flatMap(due -> states.stream()
                        .filter(state -> repeatedRefund(state).isPresent())
                        .findFirst());
    }

    /**
     * Shopify's times have whole seconds. When goods leave in the second in which others are added, or a fulfilment is cancelled in that of
     * any other change, nothing says whether the order was fully shipped for a moment. Then it must be invoiced in full or not at all.
     */
    boolean isDuenessUnknowable(Trigger trigger) {
        return (trigger == Trigger.FULFILLED || trigger == Trigger.PAID_OR_FULFILLED)
                && latest().fulfillments().stream()
                        .anyMatch(each -> leftAsGoodsWereAdded(each) || wasCancelledBesideAChange(each));
    }

    private boolean leftAsGoodsWereAdded(Fulfillment fulfillment) {
        return changesAt(fulfillment.createdAt())
                .flatMap(change -> change.sales().stream())
                .anyMatch(sale -> sale.kind() == Product.Kind.PRODUCT
                        && sale.charge().total().signum() > 0);
    }

    private boolean wasCancelledBesideAChange(Fulfillment fulfillment) {
        Instant at = fulfillment.updatedAt();
        return fulfillment.status() == Fulfillment.Status.CANCELLED
                && (changesAt(at).findAny().isPresent()
                        || latest().fulfillments().stream()
                                .anyMatch(other -> !other.equals(fulfillment)
                                        && other.createdAt().equals(at)));
    }

    private Stream<Agreement> changesAt(Instant second) {
        return latest().agreements().stream()
                .skip(1)
                .filter(change -> change.happenedAt().equals(second));
    }

    boolean hasTwoStatesInOneSecond() {
        return states.stream().map(OrderState::updatedAt).distinct().count() < states.size();
    }

    /** A history has at most one, and the only refund that can follow it pays its amount again. */
    static Optional<Refund> failedRefund(OrderState order) {
        return order.refunds().stream()
                .filter(refund ->
                        order.transactionsOf(refund).stream().anyMatch(it -> it.isRefund(Transaction.Status.FAILURE)))
                .findFirst();
    }

    /** The refund that made the failed one good. */
    static Optional<Refund> repeatedRefund(OrderState order) {
        return failedRefund(order)
                .flatMap(failed -> order.refunds().stream()
                        .skip(order.refunds().indexOf(failed) + 1L)
                        .findFirst());
    }

    /** All of a refund's sales have its date, though it settle later. Those of a failed one go with its repeat. */
    private static Instant timeOf(Agreement agreement, OrderState order) {
        return order.refunds().stream()
                .filter(refund -> refund.id().equals(agreement.subjectId()))
                .map(refund -> failedRefund(order)
                        .filter(refund::equals)
                        .flatMap(failed -> repeatedRefund(order))
                        .orElse(refund))
                .map(Refund::createdAt)
                .findFirst()
                .orElse(agreement.happenedAt());
    }
}
