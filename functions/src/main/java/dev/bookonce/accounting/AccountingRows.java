package dev.bookonce.accounting;

import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.ShopPartitions;
import java.util.List;

/** Where a shop's closings, and the balances that it carries forward, are stored. */
record AccountingRows(ShopPartitions partitions) {
    /** The feed positions of the entries that closed and reopened its books. */
    record Closings(List<Long> entries) {}

    /**
     * Points to the stored {@link RunningBalances} at the end of a month, which are too large for a row.
     *
     * @param head the last feed position that the balances include, once the passes are made
     */
    record Checkpoint(String object, long head, List<RunningBalances.Pass> passes) {}

    static AccountingRows of(String shop) {
        return new AccountingRows(new ShopPartitions(shop));
    }

    Cell<Closings> closings() {
        return partitions.state("closings", Closings.class);
    }

    /** By month. */
    CellList<Checkpoint> checkpoints() {
        return partitions.list("carried", Checkpoint.class);
    }
}
