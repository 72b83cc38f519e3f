package dev.bookonce.practice.overwritten;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.practice.state.Units;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A refund as such a shop would have it.
 *
 * @param items empty if the lines were edited out of the order, and the refund only pays what that left owing
 */
public record StoredRefund(Refund truth, BigDecimal amount, Transaction.Status outcome, List<StoredItem> items) {
    /** Oldest first, with those that have vanished. */
    public static List<StoredRefund> allOf(OrderState order) {
        return order.refunds().stream().map(refund -> of(order, refund)).toList();
    }

    /** Those that the shop shows. */
    public static List<StoredRefund> shownOf(OrderState order) {
        return isAbandoned(order)
                ? List.of()
                : allOf(order).stream().filter(StoredRefund::exists).toList();
    }

    /** Cancelled before any money came. Its lines stay as they were, and there is nothing to refund. */
    public static boolean isAbandoned(OrderState order) {
        return order.isCancelled() && order.account().paid().signum() == 0;
    }

    private static StoredRefund of(OrderState order, Refund refund) {
        List<Transaction> transactions = order.transactionsOf(refund);
        BigDecimal amount = transactions.stream().map(Transaction::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
        List<StoredItem> items = linesChangedBy(order, refund);
        // Such a shop has no exchanges, and cannot set a refund off against what is still to pay. Either takes an edit.
        boolean paysForItsLines = items.stream().allMatch(item -> item.quantity() < 0)
                && amount.add(refund.worth().withheld())
                                .compareTo(refund.worth().lines().total())
                        == 0;
        return new StoredRefund(
                refund,
                amount,
                transactions.isEmpty()
                        ? Transaction.Status.SUCCESS
                        : transactions.get(0).status(),
                paysForItsLines || isAbandoned(order) ? items : List.of());
    }

    /** The units of the line that it puts back in stock. */
    public int restocks(StoredItem item, OrderState order) {
        return items.isEmpty()
                ? 0
                : truth.items().stream()
                        .filter(each -> each.restock() != Refund.Restock.NO_RESTOCK)
                        .filter(each -> order.lines()
                                .get(each.units().line())
                                .id()
                                .equals(item.line().id()))
                        .mapToInt(each -> each.units().quantity())
                        .sum();
    }

    /** A refund is stored before the gateway answers, and deleted if the gateway declines. */
    private boolean exists() {
        return outcome != Transaction.Status.FAILURE && (amount.signum() > 0 || !items.isEmpty());
    }

    private static List<StoredItem> linesChangedBy(OrderState order, Refund refund) {
        String subject = requireNonNullElse(refund.returnId(), refund.id());
        Map<Integer, StoredItem> items = new TreeMap<>();
        order.agreements().stream()
                .filter(agreement -> subject.equals(agreement.subjectId()))
                .flatMap(agreement -> agreement.sales().stream())
                .forEach(sale -> {
                    Units units = sale.units();
                    if (units != null) {
                        items.merge(
                                units.line(),
                                new StoredItem(order.lines().get(units.line()), units.quantity(), sale.charge()),
                                StoredItem::plus);
                    }
                });
        return List.copyOf(items.values());
    }
}
