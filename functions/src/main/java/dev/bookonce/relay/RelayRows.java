package dev.bookonce.relay;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.queue.WakeUp;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.ShopPartitions;
import org.jspecify.annotations.Nullable;

/** Where each destination's position and pushes are stored. */
final class RelayRows {
    private RelayRows() {}

    static Cell<DestinationState> state(WakeUp destination) {
        return new ShopPartitions(destination.shop())
                .state("destination#" + destination.destination(), DestinationState.class);
    }

    /** Pushes are stored with their order, so that erasure finds them. */
    static CellList<PushRow> pushes(String shop, String orderId) {
        return new ShopPartitions(shop).history(orderId, "push#", PushRow.class);
    }

    /** @param orderId null for an entry that belongs to no order */
    static Cell<PushRow> push(String shop, @Nullable String orderId, long seq, String destination) {
        return pushes(shop, requireNonNullElse(orderId, "none")).cell(CellList.id(seq) + "#" + destination);
    }
}
