package dev.bookonce.practice.woocommerce.orders;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What WooCommerce knows of one order that its true state has no place for. */
public final class Marks {
    final Set<String> deletedRefunds = ConcurrentHashMap.newKeySet();
    volatile boolean trashed;
    volatile boolean awaitsCard;
    volatile boolean staysRefunded;
    volatile @Nullable HalfWritten halfWritten;

    public void trash() {
        trashed = true;
    }

    public void restore() {
        trashed = false;
    }

    public void awaitCard() {
        awaitsCard = true;
    }

    /** Deleting a refund undoes neither its restock nor the status that it gave the order. */
    public void deleteRefund(String id, Status status) {
        deletedRefunds.add(id);
        staysRefunded |= status == Status.REFUNDED;
    }

    /** @param stage null once all is written */
    public void writtenUpTo(@Nullable HalfWritten stage) {
        halfWritten = stage;
    }
}
