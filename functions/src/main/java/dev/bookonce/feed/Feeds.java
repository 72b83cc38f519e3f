package dev.bookonce.feed;

import dev.bookonce.blob.Blobs;
import dev.bookonce.support.Sleeper;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.util.random.RandomGenerator;

/** The way to each shop's feed. */
public record Feeds(Table table, Blobs blobs, Clock clock, Sleeper sleeper, RandomGenerator random) {

    public Feed of(String shop) {
        return new Feed(table, blobs, new FeedRows(new ShopPartitions(shop)));
    }

    public FeedWriter writer(String shop, FeedHead from) {
        return new FeedWriter(this, shop, from);
    }

    public Projection projection(String shop) {
        return new Projection(table, of(shop), clock);
    }

    /** As far as the projection has come. */
    public MonthIndex indexSoFar(String shop) {
        return new MonthIndex(table, of(shop));
    }

    /** The same feeds, through a table that behaves otherwise. */
    public Feeds on(Table other) {
        return new Feeds(other, blobs, clock, sleeper, random);
    }
}
