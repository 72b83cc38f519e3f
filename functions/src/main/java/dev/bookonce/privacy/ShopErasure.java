package dev.bookonce.privacy;

import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.KnownOrder;
import dev.bookonce.orders.LastRead;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A whole shop's erasure that is under way. It passes over the orders until it finds none left to erase.
 *
 * @param after the last order of this pass so far
 * @param enqueued how many this pass has found
 */
record ShopErasure(Instant askedAt, @Nullable String after, int enqueued) {
    static ShopErasure asked(Instant at) {
        return new ShopErasure(at, null, 0);
    }

    /** An order placed later belongs to a new installation. */
    boolean awaits(KnownOrder order, Erasure extent) {
        LastRead read = order.lastRead();
        return order.booked().erasure().compareTo(extent) < 0
                && (read == null || !read.createdAt().isAfter(askedAt));
    }
}
