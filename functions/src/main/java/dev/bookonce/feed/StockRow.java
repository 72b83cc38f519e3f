package dev.bookonce.feed;

import dev.bookonce.contract.api.StockBalance;
import dev.bookonce.contract.api.StockBalance.AtLocation;
import dev.bookonce.contract.feed.StockMove;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The sum of the feed's moves for one SKU, or for one variant that has none. */
record StockRow(
        @Nullable String sku, @Nullable String variantId, long reserved, long onHand, List<AtLocation> locations) {

    StockBalance view() {
        return new StockBalance(sku, variantId, reserved, onHand, locations);
    }

    static StockRow before(StockMove move) {
        return new StockRow(move.sku(), move.variantId(), 0, 0, List.of());
    }

    StockRow plus(StockMove move) {
        var byLocation = new TreeMap<String, AtLocation>();
        locations.forEach(at -> byLocation.put(String.valueOf(at.locationId()), at));
        String id = move.locationId();
        AtLocation was = byLocation.getOrDefault(String.valueOf(id), new AtLocation(id, 0, 0));
        byLocation.put(
                String.valueOf(id), new AtLocation(id, was.reserved() + move.reserved(), was.onHand() + move.onHand()));
        return new StockRow(
                sku, variantId, reserved + move.reserved(), onHand + move.onHand(), List.copyOf(byLocation.values()));
    }
}
