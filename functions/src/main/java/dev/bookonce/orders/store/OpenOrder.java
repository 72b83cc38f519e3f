package dev.bookonce.orders.store;

import dev.bookonce.feed.FeedHead;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.table.Read;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An order's rows as one read found them. A commit made from it fails if the order has changed since.
 *
 * @param seenDeliveries those of the deliveries asked about that are already recorded
 * @param erasedThrough when the shop last asked for all its orders to be erased, if it has
 */
@RecordBuilder
public record OpenOrder(
        ListedShop shop,
        OrderRow order,
        Read<OrderRow> row,
        FeedHead head,
        Set<String> seenDeliveries,
        @Nullable Instant erasedThrough)
        implements OpenOrderBuilder.With {

    /** How much of what the platform shows must not be stored. The shop's erasure also covers the orders that are first read after it. */
    public Erasure erasureOf(OrderSnapshot shown, Erasure asked) {
        boolean covered = order.lastRead() == null
                && erasedThrough != null
                && !shown.createdAt().isAfter(erasedThrough);
        return covered ? asked : order.booked().erasure();
    }

    /** Whether the bodies of its webhooks may be stored. After the shop's erasure, it must be known to be a later order. */
    public boolean keepsBodiesOf(OrderRow updated) {
        return updated.booked().erasure() == Erasure.NONE
                && (erasedThrough == null
                        || updated.placedAt().filter(erasedThrough::isBefore).isPresent());
    }
}
