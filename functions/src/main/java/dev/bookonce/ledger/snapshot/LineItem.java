package dev.bookonce.ledger.snapshot;

import org.jspecify.annotations.Nullable;

/** An order line, as far as stock and tax need it. */
public record LineItem(
        String id,
        @Nullable String sku,
        @Nullable String variantId,
        boolean giftCard,
        int unfulfilled,
        boolean needsShipping,
        boolean taxable) {

    /** A line with neither SKU nor variant names no article whose stock could move. */
    public boolean isStocked() {
        return !giftCard && (sku != null || variantId != null);
    }
}
