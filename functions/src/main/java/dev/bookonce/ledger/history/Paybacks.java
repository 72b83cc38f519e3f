package dev.bookonce.ledger.history;

import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A payback is a refund that pays out what an edit or a return has already credited. The platform may enter an adjustment for it as
 * well, which would credit the goods twice. The customer's balance tells such an adjustment from a new credit.
 */
public final class Paybacks {
    /** By how much a change paid out more than the customer was owed at the time. */
    public record Excess(Change change, Money amount) {}

    private final CustomerBalance balance;
    private final List<Change> deducted = new ArrayList<>();
    private final List<Excess> overpaid = new ArrayList<>();
    private boolean paybackPending;

    private Paybacks(CustomerBalance balance) {
        this.balance = balance;
    }

    static Paybacks in(List<Change> changes, OrderSnapshot order) {
        var paybacks = new Paybacks(new CustomerBalance(changes, order));
        for (int i = 0; i < changes.size(); i++) {
            Money owed = paybacks.balance.owedBefore(i);
            Change change = PendingAdjustment.noted(changes.get(i), owed);
            paybacks.deducted.add(
                    change.isCompleted() ? paybacks.completed(change, owed) : paybacks.unfinished(change, owed));
        }
        return paybacks;
    }

    /** The same changes, without the adjustments that only pay back an earlier credit. */
    List<Change> changes() {
        return deducted;
    }

    List<Excess> excesses() {
        return overpaid;
    }

    private Change completed(Change change, Money owed) {
        Change net = deduct(change, owed);
        Money excess = net.paidOut().subtract(net.credit()).subtract(owed);
        if (net.paidOut().signum() > 0 && excess.signum() > 0) {
            overpaid.add(new Excess(net, excess));
        }
        balance.add(net.credit().subtract(net.paidOut()));
        return paybackPending && !net.equals(change) ? change.withState(RefundState.BEHIND_PAYBACK) : net;
    }

    /** An unfinished refund credits nothing yet, but what it pays beyond its own lines goes towards what the customer was owed. */
    private Change unfinished(Change change, Money owed) {
        paybackPending |= change.state() == RefundState.PENDING
                && beyondLines(change, change.attempted()).min(owed).signum() > 0;
        balance.add(beyondLines(change, change.paidOut()).min(owed).negate());
        return change;
    }

    private static Money beyondLines(Change change, Money money) {
        return money.add(change.totalWithoutAdjustments()).max(Money.ZERO).min(money);
    }

    private static Change deduct(Change change, Money owed) {
        Money adjusted = Money.sum(change.adjustments(), Sale::total).negate();
        // Money paid beyond the change's own credit has already gone towards what was owed.
        Money paidBeyond = change.paidOut().subtract(change.credit()).max(Money.ZERO);
        Money payback = owed.subtract(paidBeyond).min(adjusted).min(change.paidOut());
        if (payback.signum() <= 0) {
            return change;
        }
        if (Money.same(payback, adjusted)) {
            return change.without(Sale::isAdjustment);
        }
        Sale largest = Collections.min(change.adjustments(), Comparator.comparing(Sale::total));
        return change.withSales(change.sales().stream()
                .map(sale -> sale.equals(largest) ? reduced(sale, payback) : sale)
                .toList());
    }

    /** What is left of an adjustment that was a payback only in part, with its share of the tax. */
    private static Sale reduced(Sale sale, Money payback) {
        Money total = sale.total().add(payback);
        BigDecimal share = total.amount().divide(sale.total().amount(), MathContext.DECIMAL64);
        List<Sale.Tax> taxes = sale.taxBreakdown().stream()
                .map(tax -> tax.of(tax.amount().multiply(share).rounded()))
                .toList();
        Money tax = Money.sum(taxes, Sale.Tax::amount);
        return sale.withTotal(total)
                .withShopTotal(sale.shopTotal().multiply(share))
                .withTax(tax)
                .withTaxes(taxes)
                .withDiscount(Money.ZERO);
    }
}
