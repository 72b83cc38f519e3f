package dev.bookonce.orders;

import dev.bookonce.feed.FeedHead;
import dev.bookonce.shops.Shop;
import dev.bookonce.table.Read;
import java.util.Set;

/**
 * An order's rows as one read found them. A commit made from it fails if the order has changed since.
 *
 * @param seenDeliveries those of the deliveries asked about that are already recorded
 */
record OpenOrder(Shop shop, OrderRow order, Read<OrderRow> row, FeedHead head, Set<String> seenDeliveries) {

    OpenOrder with(FeedHead newer) {
        return new OpenOrder(shop, order, row, newer, seenDeliveries);
    }
}
