package dev.bookonce.practice;

import static java.math.BigDecimal.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.util.List;

/** Moves an order's money. */
final class Till {
    static final String CARD = "shopify_payments";

    private final OrderDraft order;

    Till(OrderDraft order) {
        this.order = order;
    }

    /** Returns the new transaction's position. */
    int add(Transaction.Kind kind, Transaction.Status status, String gateway, BigDecimal amount) {
        return add(kind, status, gateway, amount, ZERO);
    }

    void payInCash(BigDecimal handedOver) {
        BigDecimal balance = order.state().account().balance();
        add(Transaction.Kind.SALE, Transaction.Status.SUCCESS, "cash", balance, handedOver.subtract(balance));
    }

    private int add(
            Transaction.Kind kind, Transaction.Status status, String gateway, BigDecimal amount, BigDecimal rounding) {
        order.transactions()
                .add(new Transaction(
                        order.newId(),
                        kind,
                        status,
                        gateway,
                        order.pricing().round(amount),
                        order.rate(),
                        order.now(),
                        rounding));
        return order.transactions().size() - 1;
    }

    /** With nothing to pay there is no transaction, as on a free order. */
    void payBalance(Transaction.Kind kind) {
        BigDecimal balance = order.state().account().balance();
        if (balance.signum() > 0) {
            add(kind, Transaction.Status.SUCCESS, CARD, balance);
        }
    }

    void voidAuthorisation() {
        List<Transaction.Kind> kinds =
                order.transactions().stream().map(Transaction::kind).toList();
        if (kinds.contains(Transaction.Kind.AUTHORIZATION) && !kinds.contains(Transaction.Kind.CAPTURE)) {
            add(Transaction.Kind.VOID, Transaction.Status.SUCCESS, CARD, ZERO);
        }
    }

    /** Settles the oldest pending refund, and offsets its cancelling adjustment in the agreement that holds it. */
    void completeInSameAgreement() {
        Refund refund = oldestPending();
        Sale offset = offset(conclude(refund, Transaction.Status.SUCCESS));
        String subject = requireNonNullElse(refund.returnId(), refund.id());
        order.agreements().replaceAll(each -> subject.equals(each.subjectId()) ? each.plus(offset) : each);
    }

    void completeInNewAgreement() {
        Refund refund = oldestPending();
        order.agree(
                Agreement.Reason.REFUND, refund.id(), List.of(offset(conclude(refund, Transaction.Status.SUCCESS))));
    }

    void failRefund() {
        conclude(oldestPending(), Transaction.Status.FAILURE);
    }

    void reverseRefund() {
        Refund refund = order.state()
                .lastPaidRefund()
                .orElseThrow(() -> new IllegalStateException("The order has paid no refund."));
        BigDecimal amount = change(refund, Transaction.Status.SUCCESS, Transaction.Status.FAILURE);
        order.agree(Agreement.Reason.REFUND, refund.id(), List.of(offset(amount.negate())));
    }

    private Refund oldestPending() {
        return order.refunds().stream()
                .filter(refund -> refund.transactions().stream()
                        .anyMatch(i -> order.transactions().get(i).isRefund(Transaction.Status.PENDING)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The order has no pending refund."));
    }

    private BigDecimal conclude(Refund refund, Transaction.Status status) {
        return change(refund, Transaction.Status.PENDING, status);
    }

    /** Returns the sum of the transactions that changed. */
    private BigDecimal change(Refund refund, Transaction.Status from, Transaction.Status to) {
        BigDecimal amount = ZERO;
        for (int position : refund.transactions()) {
            Transaction transaction = order.transactions().get(position);
            if (transaction.status() == from) {
                order.transactions().set(position, transaction.with(to));
                amount = amount.add(transaction.amount());
            }
        }
        return amount;
    }

    private Sale offset(BigDecimal amount) {
        return Sale.adjustment(order.newId(), amount.negate(), order.rate());
    }
}
