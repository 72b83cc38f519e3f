package dev.bookonce.orders.store;

import dev.bookonce.feed.FeedHead;
import dev.bookonce.shops.Shop;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/**
 * What the orders of one invocation share: the time for Shopify, and the newest head of each feed that any of them has
 * seen. The heads are kept no longer, since a restored table would use their versions again.
 */
public final class OrderBatch {
    private final Instant deadline;
    private final Map<String, FeedHead> heads = new HashMap<>();

    public OrderBatch(Instant deadline) {
        this.deadline = deadline;
    }

    public Instant deadline() {
        return deadline;
    }

    public void saw(Shop shop, FeedHead head) {
        heads.merge(shop.domain(), head, FeedHead::orNewer);
    }

    /** This only saves a clash. The commit is still conditional on the head's version. */
    public OpenOrder withNewestHead(OpenOrder open) {
        return open.withHead(heads.getOrDefault(open.shop().domain(), open.head()));
    }
}
