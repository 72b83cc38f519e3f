package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The share of the tax that an adjustment takes: of the lines of its own refund or, with none, of what stood sold. That
 * is read from the order's history and not from its books, so that it is the same whenever the refund is booked.
 */
final class AdjustmentShares {
    private final Breakdowns breakdowns;
    private final String currency;

    /** What stood sold when each adjustment came, by its id. */
    private final Map<String, Pool> sold = new HashMap<>();

    AdjustmentShares(List<Change> changes, Breakdowns breakdowns, String currency) {
        this.breakdowns = breakdowns;
        this.currency = currency;
        Pool pool = Pool.EMPTY;
        for (Change change : changes) {
            Pool lines = pool(change.sales().stream().filter(sale -> !sale.isUntaxedAdjustment()));
            Pool before = pool.plus(lines.total(), lines.rows());
            change.sales().stream().filter(Sale::isUntaxedAdjustment).forEach(sale -> sold.put(sale.id(), before));
            // A refund that has yet to go through counts as what it is to pay.
            BigDecimal adjusted = (change.isCompleted()
                            ? change.total()
                            : change.attempted().negate())
                    .writtenIn(currency)
                    .subtract(lines.total());
            pool = before.plus(adjusted, of(adjusted, change.sales(), before));
        }
    }

    /**
     * @param sales those of one change, with some untaxed adjustment among them
     * @param invoiced counts in place of the history, where that has nothing left
     */
    List<TaxTotal> ofAdjustments(BigDecimal adjusted, List<Sale> sales, Pool invoiced) {
        Pool pool = sales.stream()
                .map(sale -> sold.get(sale.id()))
                .filter(before -> before != null && before.total().signum() > 0)
                .findFirst()
                .orElse(invoiced);
        return of(adjusted, sales, pool);
    }

    private List<TaxTotal> of(BigDecimal adjusted, List<Sale> sales, Pool pool) {
        if (adjusted.signum() == 0) {
            return List.of();
        }
        Pool own = pool(sales.stream()
                .filter(sale -> !sale.isUntaxedAdjustment() && sale.total().signum() < 0));
        if (own.total().signum() != 0) {
            List<TaxTotal> rows = own.withoutChannelsTax().share(adjusted);
            if (adjusted.signum() > 0
                    || !pool.plus(adjusted, rows).withoutChannelsTax().isOverdrawn()) {
                return rows;
            }
        }
        if (pool.total().signum() <= 0) {
            return List.of(breakdowns.unexplained(adjusted));
        }
        // What is credited beyond all that stands has no tax left to take back.
        BigDecimal covered = adjusted.max(pool.total().negate());
        return TaxTotal.netted(Stream.concat(
                pool.withoutChannelsTax().share(covered).stream(),
                Stream.of(breakdowns.unexplained(adjusted.subtract(covered)))));
    }

    private Pool pool(Stream<Sale> some) {
        List<Sale> sales = some.toList();
        return Pool.EMPTY.plus(
                Money.sum(sales, Sale::total).writtenIn(currency),
                sales.stream().flatMap(sale -> breakdowns.of(sale).stream()).toList());
    }
}
