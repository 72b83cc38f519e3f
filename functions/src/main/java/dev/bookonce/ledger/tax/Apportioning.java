package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gives an order's sales their breakdown by tax, change by change, and sees that a full reversal leaves none. */
public final class Apportioning {
    private final Breakdowns breakdowns;
    private final AdjustmentShares shares;
    private final String currency;

    /** Whether an adjustment has been booked, so that what stands is no longer the platform's own figures. */
    private boolean adjustedBefore;

    private Pool invoiced;

    /** @param total what stands invoiced under that position */
    public Apportioning(OrderFacts facts, TaxPosition position, BigDecimal total) {
        breakdowns = new Breakdowns(facts.order(), position);
        currency = facts.order().currency();
        // The history has its earlier taxes too, so once it has been taxed anew only what stands invoiced counts.
        boolean retaxed = position.route() != null && position.route().retaxed();
        shares = new AdjustmentShares(retaxed ? List.of() : facts.changes(), breakdowns, currency);
        invoiced = Pool.EMPTY.plus(total, position.rows());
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
                ? invoiced.withoutChannelsTax().rows().stream()
                        .map(TaxTotal::negated)
                        .toList()
                : shares.ofAdjustments(adjusted, sales, invoiced);
        invoiced = invoiced.plus(adjusted, rows);

        return Stream.concat(lines.stream().map(this::taxed), bearing(adjustments, rows))
                .toList();
    }

    /** Reverses all that stands invoiced, which those sales make up. */
    public List<TaxedSale> takeBack(List<Sale> sales) {
        List<TaxedSale> lines = sales.stream()
                .filter(sale -> !sale.isUntaxedAdjustment())
                .map(sale -> taxed(sale).takenBack())
                .toList();
        List<TaxTotal> rest =
                invoiced
                        .plus(
                                BigDecimal.ZERO,
                                lines.stream()
                                        .flatMap(line -> line.rows().stream())
                                        .toList())
                        .rows()
                        .stream()
                        .map(TaxTotal::negated)
                        .toList();
        invoiced = Pool.EMPTY;
        List<Sale> adjustments = sales.stream()
                .filter(Sale::isUntaxedAdjustment)
                .map(sale -> sale.restated().negated())
                .toList();
        return Stream.concat(lines.stream(), bearing(adjustments, rest)).toList();
    }

    /**
     * The sales of several changes, the last of which taxed the order anew. So the adjustments share in the taxes that it has now.
     *
     * @param earlier those that another document has booked, and this one states again
     */
    public List<TaxedSale> takeAfresh(List<Sale> earlier, List<Sale> sales) {
        Set<Sale> restated = Set.copyOf(earlier);
        return Stream.of(false, true)
                .flatMap(adjustments -> take(Stream.concat(earlier.stream(), sales.stream())
                                .filter(sale -> sale.isUntaxedAdjustment() == adjustments)
                                .toList())
                        .stream())
                .map(taxed -> restated.contains(taxed.sale()) ? taxed.restated() : taxed)
                .toList();
    }

    /** Counts sales as invoiced just as the platform has them, and returns their breakdown. */
    public List<TaxTotal> carry(List<Sale> sales) {
        List<TaxTotal> rows = TaxTotal.netted(sales.stream().flatMap(sale -> breakdowns.of(sale).stream()));
        invoiced = invoiced.plus(Money.sum(sales, Sale::total).writtenIn(currency), rows);
        return rows;
    }

    /** Adjustments share a line, so the first can bear the tax of all. */
    private Stream<TaxedSale> bearing(List<Sale> adjustments, List<TaxTotal> rows) {
        List<Sale> bearers = adjustments.isEmpty() && !rows.isEmpty() ? List.of(Sale.ofTaxAlone()) : adjustments;
        return Stream.concat(
                bearers.stream().limit(1).map(first -> taxed(first, rows, TaxTotal.sum(rows, TaxTotal::amount))),
                bearers.stream().skip(1).map(other -> taxed(other, List.of(), BigDecimal.ZERO)));
    }

    private TaxedSale taxed(Sale sale) {
        return taxed(sale, breakdowns.of(sale), BigDecimal.ZERO);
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
