package dev.bookonce.contract.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sum of the feed's moves for one SKU, or for one variant that has none. */
public record StockBalance(
        @Nullable String sku, @Nullable String variantId, long reserved, long onHand, List<AtLocation> locations) {

    /** @param locationId null for reservations, and for moves that the shop gave no location */
    public record AtLocation(@Nullable String locationId, long reserved, long onHand) {}
}
