package dev.bookonce.practice.state;

import static java.math.BigDecimal.ZERO;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * The shop's own account of an order, against which books can be checked. It is added up from the lines, refunds and
 * transactions, and never looks at the sales ledger. Amounts are in the customer's currency.
 */
public final class Account {
    private final OrderState order;

    Account(OrderState order) {
        this.order = order;
    }

    public boolean isDue(Trigger trigger) {
        return order.standing().due().contains(trigger);
    }

    /** What invoices less credit notes come to, once due. A refund counts when its money has moved. */
    public BigDecimal owed() {
        return owedCounting(Set.of(Transaction.Status.SUCCESS));
    }

    /** The tax within {@link #owed}. */
    public BigDecimal tax() {
        return order.refunds().stream()
                .filter(refund -> !counts(refund, Set.of(Transaction.Status.SUCCESS)))
                .map(refund -> refund.worth().lines().tax())
                .reduce(order.sum(line -> line.remaining().tax()), BigDecimal::add);
    }

    /** The successful sale, capture and refund transactions. */
    public List<Transaction> movements() {
        return order.transactions().stream()
                .filter(each -> each.isPayment() || each.isRefund(Transaction.Status.SUCCESS))
                .toList();
    }

    /** The sum of the successful sales and captures. */
    public BigDecimal paid() {
        return sum(Transaction::isPayment);
    }

    /** The sum of the successful refunds. */
    public BigDecimal refunded() {
        return sum(each -> each.isRefund(Transaction.Status.SUCCESS));
    }

    /** What has not been paid out yet and could be. */
    public BigDecimal refundable() {
        return received().subtract(refunded()).subtract(sum(each -> each.isRefund(Transaction.Status.PENDING)));
    }

    /** What the customer has still to pay, were pending refunds to succeed. Negative when the shop owes a payout. */
    public BigDecimal balance() {
        return owedCounting(Set.of(Transaction.Status.SUCCESS, Transaction.Status.PENDING))
                .subtract(refundable());
    }

    /** Units promised and not shipped, by SKU (by variant id for a line with none). Zeroes are left out. */
    public Map<String, Integer> reserved() {
        return order.isCancelled() ? Map.of() : bySku(Line.Counts::unfulfilled);
    }

    /** The change to the shelf, keyed as {@link #reserved}. */
    public Map<String, Integer> onHand() {
        return bySku(Line.Counts::onHand);
    }

    public boolean hasPendingRefund() {
        return order.transactions().stream().anyMatch(each -> each.isRefund(Transaction.Status.PENDING));
    }

    public boolean hasOpenReturn() {
        return order.returns().stream().anyMatch(each -> each.status() == Return.Status.OPEN);
    }

    public boolean isPending() {
        return hasPendingRefund() || hasOpenReturn();
    }

    /** Payments, and what an imported order brought in before Shopify knew of it. */
    BigDecimal received() {
        return paid().add(order.origin().paidElsewhere());
    }

    private BigDecimal owedCounting(Set<Transaction.Status> statuses) {
        return order.refunds().stream()
                .map(refund -> counts(refund, statuses)
                        ? refund.worth().withheld()
                        : refund.worth().lines().total())
                .reduce(order.sum(line -> line.remaining().total()), BigDecimal::add);
    }

    private boolean counts(Refund refund, Set<Transaction.Status> statuses) {
        return order.transactionsOf(refund).stream().allMatch(each -> statuses.contains(each.status()));
    }

    private BigDecimal sum(Predicate<Transaction> wanted) {
        return order.transactions().stream()
                .filter(wanted)
                .map(Transaction::amount)
                .reduce(order.pricing().round(ZERO), BigDecimal::add);
    }

    private Map<String, Integer> bySku(ToIntFunction<Line.Counts> count) {
        Map<String, Integer> units = new TreeMap<>();
        for (Line line : order.lines()) {
            Product product = line.product();
            if (product.movesStock()) {
                units.merge(
                        requireNonNullElse(product.sku(), product.variantId()),
                        count.applyAsInt(line.counts()),
                        Integer::sum);
            }
        }
        units.values().removeIf(each -> each == 0);
        return units;
    }
}
