package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gives an order's sales their breakdown, change by change. Shopify puts no tax on an adjustment, so that one takes
 * its share: of the lines of its own refund or, with none, of what stands invoiced.
 */
public final class Apportioning {
    private final Breakdowns breakdowns;
    private final String currency;

    /** Whether any of what stands was worked out here. */
    private boolean shared;

    private Pool standing;

    public Apportioning(OrderFacts facts, TaxPosition position) {
        breakdowns = new Breakdowns(facts.order(), position);
        currency = facts.order().currency();
        standing = new Pool(BigDecimal.ZERO, List.of()).plus(facts.booked().total(), position.rows());
        shared = facts.changes().stream()
                .flatMap(change -> change.sales().stream())
                .anyMatch(sale -> isUntaxedAdjustment(sale) && facts.booked().has(sale));
    }

    /** The sales of one change, which from now on stand invoiced. */
    public List<TaxedSale> take(List<Sale> sales) {
        var taxed = new ArrayList<TaxedSale>();
        var own = new Pool(BigDecimal.ZERO, List.of());
        for (Sale sale : sales) {
            if (!isUntaxedAdjustment(sale)) {
                taxed.add(taxed(sale, breakdowns.of(sale), BigDecimal.ZERO));
                own = sale.total().signum() < 0 ? own.plus(total(sale), breakdowns.of(sale)) : own;
            }
        }
        taxed.forEach(one -> standing = standing.plus(total(one.sale()), one.rows()));
        List<Sale> adjustments =
                sales.stream().filter(Apportioning::isUntaxedAdjustment).toList();
        BigDecimal adjusted = Money.sum(adjustments, Sale::total).writtenIn(currency);
        shared |= adjusted.signum() != 0;
        List<TaxTotal> rows = sales.isEmpty() ? List.of() : shareOf(adjusted, own);
        standing = standing.plus(adjusted, rows);
        if (adjustments.isEmpty() && !rows.isEmpty()) {
            adjustments = List.of(Sale.ofTaxAlone());
        }
        // They share a line, so the first can bear the tax of all.
        for (int i = 0; i < adjustments.size(); i++) {
            List<TaxTotal> borne = i == 0 ? rows : List.of();
            taxed.add(taxed(adjustments.get(i), borne, TaxTotal.sum(borne, TaxTotal::amount)));
        }
        return taxed;
    }

    /** Sales that were booked elsewhere stand as Shopify has them. Returns their breakdown. */
    public List<TaxTotal> carry(List<Sale> sales) {
        List<TaxTotal> rows = TaxTotal.netted(sales.stream().flatMap(sale -> breakdowns.of(sale).stream()));
        standing = standing.plus(Money.sum(sales, Sale::total).writtenIn(currency), rows);
        return rows;
    }

    private List<TaxTotal> shareOf(BigDecimal adjusted, Pool own) {
        if (shared && standing.total().add(adjusted).signum() == 0) {
            // A full reversal leaves zero at every rate, whatever the shares before it were.
            return standing.rows().stream().map(TaxTotal::negated).toList();
        }
        if (adjusted.signum() == 0) {
            return List.of();
        }
        if (own.total().signum() != 0) {
            List<TaxTotal> rows = own.share(adjusted);
            if (adjusted.signum() > 0 || !standing.plus(adjusted, rows).isOverdrawn()) {
                return rows;
            }
        }
        if (standing.total().signum() <= 0) {
            return List.of(TaxTotal.untaxed(LineKind.ADJUSTMENT, TaxTreatment.UNTAXED, adjusted));
        }
        // What is credited beyond all that stands has no tax left to take back.
        BigDecimal covered = adjusted.max(standing.total().negate());
        return TaxTotal.netted(Stream.concat(
                standing.share(covered).stream(),
                Stream.of(TaxTotal.untaxed(LineKind.ADJUSTMENT, TaxTreatment.UNTAXED, adjusted.subtract(covered)))));
    }

    private TaxedSale taxed(Sale sale, List<TaxTotal> rows, BigDecimal share) {
        LineItem line = breakdowns.lineOf(sale);
        return new TaxedSale(sale, line == null ? null : line.variantId(), rows, share, breakdowns.whenFree(sale));
    }

    private BigDecimal total(Sale sale) {
        return sale.total().writtenIn(currency);
    }

    private static boolean isUntaxedAdjustment(Sale sale) {
        return sale.isAdjustment()
                && sale.taxBreakdown().stream().allMatch(tax -> tax.amount().signum() == 0);
    }
}
