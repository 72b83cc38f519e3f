package dev.bookonce.ledger.booked;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import java.math.BigDecimal;

/** What one or more documents add to the customer's debt; a credit note's is negative. */
public record Effect(BigDecimal total, BigDecimal tax, BigDecimal shopTotal, BigDecimal shopTax) {

    public static final Effect NONE = new Effect(BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO);

    public static Effect of(DocumentKind kind, Figures figures) {
        return new Effect(
                kind.signed(figures.total()),
                kind.signed(figures.tax()),
                kind.signed(figures.shopTotal()),
                kind.signed(figures.shopTax()));
    }

    public Effect plus(Effect other) {
        return new Effect(
                total.add(other.total), tax.add(other.tax), shopTotal.add(other.shopTotal), shopTax.add(other.shopTax));
    }
}
