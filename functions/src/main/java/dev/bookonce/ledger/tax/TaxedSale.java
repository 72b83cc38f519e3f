package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sale with its breakdown by tax.
 *
 * @param share the part of its tax that was worked out here
 * @param whenFree the row to use if the sale's line is free
 * @param promotion how far below its face value a gift card was sold
 */
public record TaxedSale(
        Sale sale,
        @Nullable String variantId,
        boolean service,
        List<TaxTotal> rows,
        BigDecimal share,
        TaxTotal whenFree,
        BigDecimal promotion) {
    /** The same amounts, for a line that does not book the sale. */
    TaxedSale restated() {
        return new TaxedSale(sale.restated(), variantId, service, rows, share, whenFree, promotion);
    }

    TaxedSale takenBack() {
        List<TaxTotal> negated = rows.stream().map(TaxTotal::negated).toList();
        return new TaxedSale(
                sale.restated().negated(), variantId, service, negated, share.negate(), whenFree, promotion.negate());
    }
}
