package dev.bookonce.relay.odoo;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.support.Words;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one entry takes from one location, or brings back to it. Reservations are no part of it.
 *
 * @param units by the code of each product
 */
record Transfer(FeedEntry entry, @Nullable String locationId, boolean isReturn, Map<String, Integer> units) {
    static final String MODEL = "stock.picking";

    static Stream<Transfer> of(FeedEntry entry) {
        if (entry.type() != EntryType.STOCK) {
            return Stream.empty();
        }
        var transfers = new LinkedHashMap<String, Transfer>();
        for (StockMove move : entry.stock().moves()) {
            Products.codeOf(entry.shop(), move.sku(), move.variantId())
                    .filter(code -> move.onHand() != 0)
                    .ifPresent(code -> {
                        var fresh = new Transfer(entry, move.locationId(), move.onHand() > 0, new LinkedHashMap<>());
                        transfers
                                .computeIfAbsent(fresh.part(), any -> fresh)
                                .units()
                                .merge(code, Math.abs(move.onHand()), Integer::sum);
                    });
        }
        return transfers.values().stream();
    }

    String part() {
        return (isReturn ? "-in" : "-out") + Words.text(locationId);
    }

    String origin() {
        return Origin.of(entry, part());
    }

    /** The text of the transfer's source field, where people look for the order. */
    String source(Orders orders) {
        return orders.nameOf(entry) + ", " + origin();
    }
}
