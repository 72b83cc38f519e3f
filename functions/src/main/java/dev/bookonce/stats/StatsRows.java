package dev.bookonce.stats;

import dev.bookonce.table.Shelf;
import dev.bookonce.table.ShopPartitions;

/** Where the counts of a shop's deliveries are stored. */
final class StatsRows {
    private StatsRows() {}

    static Shelf<HourlyDeliveries> hours(String shop) {
        return new ShopPartitions(shop).list("tallies", HourlyDeliveries.class);
    }

    /** By the digest of topic and body. */
    static Shelf<Arrivals> arrivals(String shop, String orderId) {
        return new ShopPartitions(shop).history(orderId, "arrival#", Arrivals.class);
    }
}
