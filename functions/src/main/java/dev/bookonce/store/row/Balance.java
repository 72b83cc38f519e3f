package dev.bookonce.store.row;

import dev.bookonce.contract.feed.StockMove;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The sum of the feed's moves for one SKU, or for one variant that has none. */
public record Balance(
        @Nullable String sku, @Nullable String variantId, long reserved, long onHand, List<AtLocation> locations) {

    /** @param locationId null for reservations, which Shopify does not place, and for moves that it gave no location */
    public record AtLocation(@Nullable String locationId, long reserved, long onHand) {}

    public static Balance before(StockMove move) {
        return new Balance(move.sku(), move.variantId(), 0, 0, List.of());
    }

    public Balance plus(StockMove move) {
        var byLocation = new TreeMap<String, AtLocation>();
        locations.forEach(at -> byLocation.put(String.valueOf(at.locationId), at));
        byLocation.merge(
                String.valueOf(move.locationId()),
                new AtLocation(move.locationId(), move.reserved(), move.onHand()),
                (was, more) -> new AtLocation(was.locationId, was.reserved + more.reserved, was.onHand + more.onHand));
        return new Balance(
                sku, variantId, reserved + move.reserved(), onHand + move.onHand(), List.copyOf(byLocation.values()));
    }
}
