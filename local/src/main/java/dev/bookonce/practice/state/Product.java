package dev.bookonce.practice.state;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a line sells. */
public record Product(
        Kind kind,
        String title,
        @Nullable String sku,
        @Nullable String variantId,
        BigDecimal unitPrice,
        Set<Trait> traits) {
    public enum Trait {
        NO_SHIPPING,
        NOT_TAXABLE
    }

    /** Named as Shopify's {@code SaleLineType}. */
    public enum Kind {
        PRODUCT,
        GIFT_CARD,
        TIP,
        SHIPPING,
        DUTY,
        ADDITIONAL_FEE,
        FEE,
        ADJUSTMENT,
        UNKNOWN
    }

    public static Product titled(Kind kind, String title, BigDecimal unitPrice) {
        return new Product(kind, title, null, null, unitPrice, Set.of());
    }

    /** What actions call it by: the SKU, or failing that the title. */
    public String name() {
        return requireNonNullElse(sku, title);
    }

    public boolean isLineItem() {
        return needsFulfilling() || kind == Kind.TIP;
    }

    public boolean needsFulfilling() {
        return kind == Kind.PRODUCT || kind == Kind.GIFT_CARD;
    }

    public boolean movesStock() {
        return kind == Kind.PRODUCT && (sku != null || variantId != null);
    }

    public boolean needsShipping() {
        return kind == Kind.PRODUCT && !traits.contains(Trait.NO_SHIPPING);
    }

    public boolean isTaxable() {
        return (kind == Kind.PRODUCT || kind == Kind.SHIPPING) && !traits.contains(Trait.NOT_TAXABLE);
    }
}
