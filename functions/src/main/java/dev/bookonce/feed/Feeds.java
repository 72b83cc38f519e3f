package dev.bookonce.feed;

import dev.bookonce.blob.Blobs;
import dev.bookonce.support.Waiter;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.table.Table;
import java.time.Clock;

/** Opens each shop's feed for reading or writing. */
public final class Feeds {
    private final Table table;
    private final Blobs blobs;
    private final Clock clock;
    private final Waiter waiter;

    public Feeds(Table table, Blobs blobs, Clock clock, Waiter waiter) {
        this.table = table;
        this.blobs = blobs;
        this.clock = clock;
        this.waiter = waiter;
    }

    public Feed of(String shop) {
        return new Feed(table, blobs, new FeedRows(new ShopPartitions(shop)));
    }

    public FeedWriter writer(String shop, FeedHead from) {
        return new FeedWriter(table, of(shop), clock, waiter, from);
    }

    public Projection projection(String shop) {
        return new Projection(table, of(shop), clock);
    }

    /** The index of months as it is stored, which may be behind the feed. */
    public MonthIndex indexSoFar(String shop) {
        return new MonthIndex(table, of(shop));
    }

    /** The same feeds, through another view of the table. */
    public Feeds on(Table other) {
        return new Feeds(other, blobs, clock, waiter);
    }
}
