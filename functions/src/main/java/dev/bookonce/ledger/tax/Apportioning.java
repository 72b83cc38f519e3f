package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Gives an order's sales their breakdown by tax, change by change, and sees that a full reversal leaves none. */
public final class Apportioning {
    private final Breakdowns breakdowns;
    private final AdjustmentShares shares;
    private final String currency;

    /** Whether an adjustment has been booked, so that what stands is no longer Shopify's own figures. */
    private boolean adjustedBefore;

    private Pool invoiced;

    public Apportioning(OrderFacts facts, TaxPosition position) {
        breakdowns = new Breakdowns(facts.order(), position);
        currency = facts.order().currency();
        shares = new AdjustmentShares(facts.changes(), breakdowns, currency);
        invoiced = Pool.EMPTY.plus(facts.booked().total(), position.rows());
        adjustedBefore = facts.changes().stream()
                .flatMap(change -> change.sales().stream())
                .anyMatch(sale -> sale.isUntaxedAdjustment() && facts.booked().has(sale));
    }

    /** The sales of one change, which from now on stand invoiced. */
    public List<TaxedSale> take(List<Sale> sales) {
        List<Sale> lines =
                sales.stream().filter(sale -> !sale.isUntaxedAdjustment()).toList();
        List<Sale> adjustments =
                sales.stream().filter(Sale::isUntaxedAdjustment).toList();
        carry(lines);
        BigDecimal adjusted = Money.sum(adjustments, Sale::total).writtenIn(currency);
        adjustedBefore |= adjusted.signum() != 0;
        boolean endsTheOrder = adjustedBefore
                && Money.sum(sales, Sale::total).signum() < 0
                && invoiced.total().add(adjusted).signum() == 0;
        List<TaxTotal> rows = endsTheOrder
                ? invoiced.rows().stream().map(TaxTotal::negated).toList()
                : shares.ofAdjustments(adjusted, sales, invoiced);
        invoiced = invoiced.plus(adjusted, rows);

        var taxed = new ArrayList<>(lines.stream()
                .map(sale -> taxed(sale, breakdowns.of(sale), BigDecimal.ZERO))
                .toList());
        List<Sale> bearers = adjustments.isEmpty() && !rows.isEmpty() ? List.of(Sale.ofTaxAlone()) : adjustments;
        // They share a line, so the first can bear the tax of all.
        bearers.stream().limit(1).forEach(first -> taxed.add(taxed(first, rows, TaxTotal.sum(rows, TaxTotal::amount))));
        bearers.stream().skip(1).forEach(other -> taxed.add(taxed(other, List.of(), BigDecimal.ZERO)));
        return taxed;
    }

    /** Counts sales as invoiced just as Shopify has them, and returns their breakdown. */
    public List<TaxTotal> carry(List<Sale> sales) {
        List<TaxTotal> rows = TaxTotal.netted(sales.stream().flatMap(sale -> breakdowns.of(sale).stream()));
        invoiced = invoiced.plus(Money.sum(sales, Sale::total).writtenIn(currency), rows);
        return rows;
    }

    private TaxedSale taxed(Sale sale, List<TaxTotal> rows, BigDecimal share) {
        LineItem line = breakdowns.lineOf(sale);
        return new TaxedSale(
                sale,
                line == null ? null : line.variantId(),
                rows,
                share,
                breakdowns.whenFree(sale),
                breakdowns.promotionOf(sale));
    }
}
