package dev.bookonce.ledger;

import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Goods are credited once. When a refund pays out what an edit or a return has already credited, Shopify may enter an
 * adjustment for it as well. The customer's balance tells that adjustment from a new credit.
 */
final class Payouts {
    private final Balance balance;
    private final String currency;
    private final List<UnexplainedRefunds.Excess> overpaid = new ArrayList<>();
    private boolean payoutPending;

    private Payouts(List<Change> changes, OrderSnapshot order) {
        balance = new Balance(changes, order);
        currency = order.currency();
    }

    /** The same changes, without the adjustments that only pay out an earlier credit. */
    static List<Change> deducted(List<Change> changes, Books books) {
        var payouts = new Payouts(changes, books.order());
        List<Change> result = payouts.deductAll(changes);
        UnexplainedRefunds.check(payouts.overpaid, result, books);
        return result;
    }

    static List<UnexplainedRefunds.Excess> excesses(List<Change> changes, OrderSnapshot order) {
        var payouts = new Payouts(changes, order);
        payouts.deductAll(changes);
        return payouts.overpaid;
    }

    private List<Change> deductAll(List<Change> changes) {
        var result = new ArrayList<Change>();
        for (int i = 0; i < changes.size(); i++) {
            BigDecimal owed = balance.owedBefore(i);
            Change change = PendingAdjustment.noted(changes.get(i), owed);
            result.add(change.isSettled() ? settled(change, owed) : unsettled(change, owed));
        }
        return result;
    }

    private Change settled(Change change, BigDecimal owed) {
        Change net = deduct(change, owed);
        BigDecimal excess = net.paidOut().subtract(net.credit()).subtract(owed);
        if (net.paidOut().signum() > 0 && excess.signum() > 0) {
            overpaid.add(new UnexplainedRefunds.Excess(net, excess));
        }
        balance.add(net.credit().subtract(net.paidOut()));
        return payoutPending && !net.equals(change) ? change.with(RefundState.BEHIND_PAYOUT) : net;
    }

    /** It credits nothing yet, but what it pays beyond its own lines goes towards what was owed. */
    private Change unsettled(Change change, BigDecimal owed) {
        payoutPending |= change.state() == RefundState.PENDING
                && beyondLines(change, change.attempted()).min(owed).signum() > 0;
        balance.add(beyondLines(change, change.paidOut()).min(owed).negate());
        return change;
    }

    private static BigDecimal beyondLines(Change change, BigDecimal money) {
        return money.add(change.totalWithoutAdjustments()).max(BigDecimal.ZERO).min(money);
    }

    private Change deduct(Change change, BigDecimal owed) {
        BigDecimal adjusted = Amounts.sum(change.adjustments(), Sale::total).negate();
        // Money paid beyond the change's own credit has already gone towards what was owed.
        BigDecimal paidBeyond = change.paidOut().subtract(change.credit()).max(BigDecimal.ZERO);
        BigDecimal payout = owed.subtract(paidBeyond).min(adjusted).min(change.paidOut());
        if (payout.signum() <= 0) {
            return change;
        }
        if (Amounts.same(payout, adjusted)) {
            return change.with(
                    change.sales().stream().filter(sale -> !sale.isAdjustment()).toList());
        }
        Sale largest = Collections.min(change.adjustments(), Comparator.comparing(Sale::total));
        return change.with(change.sales().stream()
                .map(sale -> sale.equals(largest) ? reduced(sale, payout) : sale)
                .toList());
    }

    /** What is left of an adjustment that was a payout only in part, with its share of the tax. */
    private Sale reduced(Sale sale, BigDecimal payout) {
        BigDecimal total = sale.total().add(payout);
        BigDecimal share = total.divide(sale.total(), MathContext.DECIMAL64);
        List<Sale.Tax> taxes = sale.taxBreakdown().stream()
                .map(tax -> new Sale.Tax(
                        tax.title(), tax.rate(), Amounts.rounded(tax.amount().multiply(share), currency)))
                .toList();
        BigDecimal tax = Amounts.sum(taxes, Sale.Tax::amount);
        return new Sale(
                sale.id(),
                sale.action(),
                sale.item(),
                sale.quantity(),
                total,
                sale.shopTotal().multiply(share),
                tax,
                taxes);
    }
}
