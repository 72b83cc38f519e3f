package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Works out an adjustment's share of the tax: from the lines of its own refund or, if there are none, from all that was sold and not yet
 * credited. It reads the order's history and not its books, so the share is the same whenever the refund is booked.
 */
final class AdjustmentShares {
    private final Breakdowns breakdowns;
    private final String currency;

    /** By the id of each adjustment, what was sold and not yet credited when it came. */
    private final Map<String, Pool> sold = new HashMap<>();

    /** By the id that an adjustment's undoing would have, the share that it would give back. */
    private final Map<String, List<TaxTotal>> ifUndone = new HashMap<>();

    AdjustmentShares(List<Change> changes, Breakdowns breakdowns, String currency) {
        this.breakdowns = breakdowns;
        this.currency = currency;
        Pool pool = Pool.EMPTY;
        for (Change change : changes) {
            Pool lines = pool(change.sales().stream().filter(sale -> !sale.isUntaxedAdjustment()));
            Pool before = pool.plus(lines.total(), lines.rows());
            change.sales().stream().filter(Sale::isUntaxedAdjustment).forEach(sale -> sold.put(sale.id(), before));
            // An unfinished refund counts at the amount that it set out to pay.
            Money total =
                    change.isCompleted() ? change.total() : change.attempted().negate();
            BigDecimal adjusted = total.writtenIn(currency).subtract(lines.total());
            List<TaxTotal> share = of(adjusted, change.sales(), before);
            change.sales().stream()
                    .filter(Sale::isUntaxedAdjustment)
                    .forEach(sale -> ifUndone.put(
                            Sale.idOfUndoing(sale.id()),
                            share.stream().map(TaxTotal::negated).toList()));
            pool = before.plus(adjusted, share);
        }
    }

    /**
     * @param sales the sales of one change, which include an untaxed adjustment
     * @param invoiced used instead of the history if the history has nothing left to credit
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
        Optional<List<TaxTotal>> givenBack = sales.stream()
                .map(sale -> ifUndone.get(sale.id()))
                .filter(Objects::nonNull)
                .findFirst();
        if (givenBack.isPresent()) {
            return givenBack.get();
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
        // A credit beyond all that is still sold has no tax left to take back.
        BigDecimal covered = adjusted.max(pool.total().negate());
        TaxTotal beyond = breakdowns.unexplained(adjusted.subtract(covered));
        return TaxTotal.netted(Lists.plus(pool.withoutChannelsTax().share(covered), beyond).stream());
    }

    private Pool pool(Stream<Sale> some) {
        List<Sale> sales = some.toList();
        return Pool.EMPTY.plus(
                Money.sum(sales, Sale::total).writtenIn(currency),
                sales.stream().flatMap(sale -> breakdowns.of(sale).stream()).toList());
    }
}
