package dev.bookonce.ledger.tax;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Breaks an order's sales down by tax, change by change, and ensures that a full reversal leaves no tax behind. */
public final class Apportioning {
    private final Breakdowns breakdowns;
    private final AdjustmentShares shares;
    private final OrderSnapshot order;
    private final String currency;

    /** Whether the invoiced tax can differ from what is left to refund: after an adjustment, or where the shop rounds each refund by itself. */
    private boolean mayLeaveTax;

    private Pool invoiced;

    /** @param total what stands invoiced under that position */
    public Apportioning(OrderFacts facts, TaxPosition position, BigDecimal total) {
        breakdowns = new Breakdowns(facts.order(), position);
        order = facts.order();
        currency = order.currency();
        // The history of a retaxed order includes its earlier taxes, so only what stands invoiced is used.
        boolean retaxed = position.route() != null && position.route().retaxed();
        shares = new AdjustmentShares(retaxed ? List.of() : facts.changes(), breakdowns, currency);
        invoiced = Pool.EMPTY.plus(total, position.rows());
        mayLeaveTax = order.platform().overwritesOrders()
                || Change.salesOf(facts.changes()).stream()
                        .anyMatch(sale ->
                                sale.isUntaxedAdjustment() && facts.booked().has(sale));
    }

    /** Breaks down the sales of one change, and counts them as invoiced. */
    public List<TaxedSale> take(List<Sale> sales) {
        List<Sale> lines = linesOf(sales);
        List<Sale> adjustments = adjustmentsOf(sales);
        carry(lines);
        BigDecimal adjusted = Money.sum(adjustments, Sale::total).writtenIn(currency);
        mayLeaveTax |= adjusted.signum() != 0;
        boolean endsTheOrder = mayLeaveTax
                && Money.sum(sales, Sale::total).signum() < 0
                && invoiced.total().add(adjusted).signum() == 0;
        List<TaxTotal> rows = endsTheOrder
                ? invoiced.withoutChannelsTax().reversal()
                : shares.ofAdjustments(adjusted, sales, invoiced);
        invoiced = invoiced.plus(adjusted, rows);

        return Stream.concat(lines.stream().map(this::taxed), bearing(adjustments, rows))
                .toList();
    }

    /** Reverses all that stands invoiced. The given sales must be the ones that make it up. */
    public List<TaxedSale> takeBack(List<Sale> sales) {
        List<TaxedSale> lines =
                linesOf(sales).stream().map(sale -> taxed(sale).takenBack()).toList();
        List<TaxTotal> takenBack =
                lines.stream().flatMap(line -> line.rows().stream()).toList();
        List<TaxTotal> rest = invoiced.plus(BigDecimal.ZERO, takenBack).reversal();
        invoiced = Pool.EMPTY;
        List<Sale> adjustments = adjustmentsOf(sales).stream()
                .map(sale -> sale.restated().negated())
                .toList();
        return Stream.concat(lines.stream(), bearing(adjustments, rest)).toList();
    }

    /**
     * Takes several changes, the last of which retaxed the order. Adjustments go last, so that they share in the new taxes.
     *
     * @param earlier sales that another document has booked, and that this document repeats
     */
    public List<TaxedSale> takeAfresh(List<Sale> earlier, List<Sale> sales) {
        Set<String> restated = earlier.stream().map(Sale::id).collect(toSet());
        List<Sale> all = Lists.joined(earlier, sales);
        return Lists.joined(take(linesOf(all)), take(adjustmentsOf(all))).stream()
                .map(taxed -> restated.contains(taxed.sale().id()) ? taxed.restated() : taxed)
                .toList();
    }

    /** Counts sales as invoiced just as the platform has them, and returns their breakdown. */
    public List<TaxTotal> carry(List<Sale> sales) {
        List<TaxTotal> rows = TaxTotal.netted(sales.stream().flatMap(sale -> breakdowns.of(sale).stream()));
        invoiced = invoiced.plus(Money.sum(sales, Sale::total).writtenIn(currency), rows);
        return rows;
    }

    /** All adjustments go on one line, so the first can carry the tax of all. */
    private Stream<TaxedSale> bearing(List<Sale> adjustments, List<TaxTotal> rows) {
        List<Sale> bearers = adjustments.isEmpty() && !rows.isEmpty() ? List.of(Sale.ofTaxAlone()) : adjustments;
        return Stream.concat(
                bearers.stream().limit(1).map(first -> taxed(first, rows, TaxTotal.sum(rows, TaxTotal::amount))),
                bearers.stream().skip(1).map(other -> taxed(other, List.of(), BigDecimal.ZERO)));
    }

    private TaxedSale taxed(Sale sale) {
        Money share = order.markings().taxShares().getOrDefault(sale.id(), Money.ZERO);
        return taxed(sale.withTax(sale.tax().subtract(share)), breakdowns.of(sale), share.writtenIn(currency));
    }

    private TaxedSale taxed(Sale sale, List<TaxTotal> rows, BigDecimal share) {
        LineItem line = breakdowns.lineOf(sale);
        String variantId = line == null ? null : line.variantId();
        boolean service = line != null && sale.item().kind() == LineKind.PRODUCT && order.isService(line);
        return new TaxedSale(
                sale, variantId, service, rows, share, breakdowns.whenFree(sale), breakdowns.promotionOf(sale));
    }

    private static List<Sale> linesOf(List<Sale> sales) {
        return sales.stream().filter(sale -> !sale.isUntaxedAdjustment()).toList();
    }

    private static List<Sale> adjustmentsOf(List<Sale> sales) {
        return sales.stream().filter(Sale::isUntaxedAdjustment).toList();
    }
}
