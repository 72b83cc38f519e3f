package dev.bookonce.privacy;

import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.ShopPartitions;

/** Where a shop's privacy requests are stored. */
final class PrivacyRows {
    private PrivacyRows() {}

    static CellList<PrivacyRow> requests(String shop) {
        return new ShopPartitions(shop).list("privacy", PrivacyRow.class);
    }

    static Cell<ShopErasure> erasure(String shop) {
        return new ShopPartitions(shop).state("erasure", ShopErasure.class);
    }
}
