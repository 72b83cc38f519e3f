package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A signed change, in units, of one order line at one location. The sum of a line's moves is its position.
 *
 * @param service as on a document's {@link Line}
 */
@RecordBuilder
public record StockMove(
        String lineId,
        @Nullable String sku,
        @Nullable String variantId,
        @Nullable String locationId,
        int reserved,
        int onHand,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean service)
        implements StockMoveBuilder.With {

    /** Adds up the moves of each line and location, and drops those that come to nothing. */
    public static List<StockMove> netted(Stream<StockMove> moves) {
        var merged = new LinkedHashMap<String, StockMove>();
        moves.forEach(move -> merged.merge(move.lineId + "@" + move.locationId, move, StockMove::plus));
        return merged.values().stream()
                .filter(move -> move.reserved != 0 || move.onHand != 0)
                .toList();
    }

    public StockMove negated() {
        return withReserved(-reserved).withOnHand(-onHand);
    }

    private StockMove plus(StockMove other) {
        return withReserved(reserved + other.reserved).withOnHand(onHand + other.onHand);
    }
}
