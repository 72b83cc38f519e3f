package dev.bookonce.contract.feed;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A signed change, in units, of one order line at one location. The sum of a line's moves is its position. */
public record StockMove(
        String lineId,
        @Nullable String sku,
        @Nullable String variantId,
        @Nullable String locationId,
        int reserved,
        int onHand) {

    /** Adds up the moves of each line and location, and drops those that come to nothing. */
    public static List<StockMove> netted(Stream<StockMove> moves) {
        var merged = new LinkedHashMap<String, StockMove>();
        moves.forEach(move -> merged.merge(move.lineId + "@" + move.locationId, move, StockMove::plus));
        return merged.values().stream()
                .filter(move -> move.reserved != 0 || move.onHand != 0)
                .toList();
    }

    public StockMove negated() {
        return new StockMove(lineId, sku, variantId, locationId, -reserved, -onHand);
    }

    private StockMove plus(StockMove other) {
        return new StockMove(lineId, sku, variantId, locationId, reserved + other.reserved, onHand + other.onHand);
    }
}
