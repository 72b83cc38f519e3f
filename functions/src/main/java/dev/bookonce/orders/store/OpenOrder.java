package dev.bookonce.orders.store;

import dev.bookonce.feed.FeedHead;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.snapshot.ShownOrder;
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

    /** How much of the order's personal data must not be stored. A whole shop's erasure also covers older orders that are first read later. */
    public Erasure erasureOf(ShownOrder shown, Erasure asked) {
        boolean covered = order.lastRead() == null
                && erasedThrough != null
                && !shown.createdAt().isAfter(erasedThrough);
        return covered ? asked : order.booked().erasure();
    }

    /** Whether its webhooks' bodies may be stored. After a whole shop's erasure, that is only so for an order known to be later. */
    public boolean keepsBodiesOf(OrderRow updated) {
        return updated.booked().erasure() == Erasure.NONE
                && (erasedThrough == null
                        || updated.placedAt().filter(erasedThrough::isBefore).isPresent());
    }
}
