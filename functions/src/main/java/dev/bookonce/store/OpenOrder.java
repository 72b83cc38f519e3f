package dev.bookonce.store;

import dev.bookonce.store.row.Counters;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.table.Read;
import java.util.Set;

/**
 * An order's rows as one read found them. A commit made from it fails if the order has changed since.
 *
 * @param seenEvents those of the events asked about that are already recorded
 */
public record OpenOrder(
        Shop shop, OrderRecord order, Read<OrderRecord> row, Read<Counters> counters, Set<String> seenEvents) {

    public boolean exists() {
        return row.value().isPresent();
    }

    public OpenOrder with(Read<Counters> newer) {
        return new OpenOrder(shop, order, row, newer, seenEvents);
    }
}
