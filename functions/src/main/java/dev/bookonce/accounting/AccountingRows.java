package dev.bookonce.accounting;

import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.ShopPartitions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a shop's closings, and the balances that it carries forward, are stored. */
record AccountingRows(ShopPartitions partitions) {
    /** The feed positions of the entries that closed and reopened its books. */
    record Closings(List<Long> entries) {}

    /**
     * Points to the sums of a month, which are too large for a row.
     *
     * @param object has the {@link RunningBalances} at its end; null if there are none yet
     * @param head the last feed position that the sums include, once the passes are made
     * @param figures has its {@link PeriodTally.Figures}; null after an erasure, and in a row that release 0.2.0 wrote
     */
    record Checkpoint(
            @Nullable String object,
            long head,
            List<RunningBalances.Pass> passes,
            @Nullable String figures) {
        static final Checkpoint NONE = new Checkpoint(null, 0, List.of(), null);

        Stream<String> objects() {
            return Stream.of(object, figures).filter(Objects::nonNull);
        }
    }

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
