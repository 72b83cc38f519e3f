package dev.bookonce.tests.simulator.oracle;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.util.Map;
import java.util.TreeMap;

/**
 * What an order's invoices less its credit notes come to.
 *
 * @param units by the line's place in the order, without zeroes
 */
record Sums(BigDecimal total, BigDecimal tax, Map<Integer, Integer> units) {
    static final Sums NOTHING = new Sums(BigDecimal.ZERO, BigDecimal.ZERO, Map.of());

    Sums {
        total = new BigDecimal(total.stripTrailingZeros().toPlainString());
        tax = new BigDecimal(tax.stripTrailingZeros().toPlainString());
        units = new TreeMap<>(units);
        units.values().removeIf(count -> count == 0);
    }

    /** By the shop's own account, once it is due. Goods stay sold until the money for them has gone back. */
    static Sums of(OrderState order) {
        var units = new TreeMap<Integer, Integer>();
        for (int line = 0; line < order.lines().size(); line++) {
            if (order.lines().get(line).product().isLineItem()) {
                units.put(line, order.lines().get(line).counts().current());
            }
        }
        BigDecimal tax = order.account().tax();
        for (Refund refund : order.refunds()) {
            if (order.transactionsOf(refund).stream().allMatch(it -> it.status() == Transaction.Status.SUCCESS)) {
                continue;
            }
            if (OrderTruth.repeatedRefund(order).isPresent()) {
                // The account sees only a refund of money, which has the goods' total and none of their tax.
                tax = tax.subtract(refund.worth().lines().tax());
            } else {
                refund.items()
                        .forEach(item ->
                                units.merge(item.units().line(), item.units().quantity(), Integer::sum));
            }
        }
        return new Sums(order.account().owed(), tax, units);
    }

    Sums plus(Sums other) {
        var both = new TreeMap<>(units);
        other.units.forEach((line, count) -> both.merge(line, count, Integer::sum));
        return new Sums(total.add(other.total), tax.add(other.tax), both);
    }

    Sums minus(Sums other) {
        var negated = new TreeMap<>(other.units);
        negated.replaceAll((line, count) -> -count);
        return plus(new Sums(other.total.negate(), other.tax.negate(), negated));
    }
}
