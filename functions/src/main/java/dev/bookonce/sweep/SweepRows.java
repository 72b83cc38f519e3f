package dev.bookonce.sweep;

import dev.bookonce.table.Cell;
import dev.bookonce.table.ShopPartitions;

/** Where the progress of a shop's jobs is stored. */
final class SweepRows {
    private SweepRows() {}

    static Cell<JobRun> run(String shop) {
        return new ShopPartitions(shop).state("run", JobRun.class);
    }

    static Cell<SweepState> sweep(String shop) {
        return new ShopPartitions(shop).state("sweep", SweepState.class);
    }

    static Cell<TriggerScan> triggerScan(String shop) {
        return new ShopPartitions(shop).state("trigger-scan", TriggerScan.class);
    }

    static Cell<BackfillState> backfill(String shop) {
        return new ShopPartitions(shop).state("backfill", BackfillState.class);
    }
}
