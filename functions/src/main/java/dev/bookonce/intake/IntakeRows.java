package dev.bookonce.intake;

import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.ShopPartitions;

/** Where one shop's deliveries are stored. */
record IntakeRows(ShopPartitions partitions) {
    static IntakeRows of(String shop) {
        return new IntakeRows(new ShopPartitions(shop));
    }

    CellList<DeliveryRow> deliveries(String orderId) {
        return partitions.history(orderId, "event#", DeliveryRow.class);
    }

    /** Deliveries that belong to no order. */
    CellList<DeliveryRow> strays() {
        return partitions.list("strays", DeliveryRow.class);
    }

    /** The id under which a stray was first kept, by its event key. */
    Cell<String> strayId(String eventKey) {
        return partitions.list("stray-ids", String.class).cell(eventKey);
    }
}
