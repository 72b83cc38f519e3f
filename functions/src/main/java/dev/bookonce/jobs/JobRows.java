package dev.bookonce.jobs;

import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.table.Cell;
import dev.bookonce.table.RowFormat;
import dev.bookonce.table.ShopPartitions;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the progress of a shop's jobs is stored. */
final class JobRows {
    /** Format 1 listed the orders by their creation, so a pass that was under way begins again. */
    private static final RowFormat<BackfillState> BACKFILL =
            new RowFormat<>(BackfillState.class, List.of(state -> state.putNull("pass")));

    /** How far the orders that a release stored have been given their pointers. */
    record Indexing(@Nullable String after, boolean finished) {}

    /** The latest reconciliation of a shop, stored before its work begins. */
    record JobRun(Instant scheduledAt, @Nullable Instant finishedAt) {}

    /**
     * A pass over a shop's orders after its settings changed.
     *
     * @param changedAt tells a trigger that was changed and changed back from one that stayed
     * @param after the last order passed
     */
    record TriggerScan(
            InvoiceOn invoiceOn,
            Instant changedAt,
            @Nullable String after,
            boolean finished) {}

    private JobRows() {}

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
        return new ShopPartitions(shop).list("state", BACKFILL).cell("backfill");
    }

    static Cell<Indexing> indexing(String shop) {
        return new ShopPartitions(shop).state("indexing", Indexing.class);
    }
}
