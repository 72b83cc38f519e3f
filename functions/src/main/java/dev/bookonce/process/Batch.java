package dev.bookonce.process;

import dev.bookonce.store.OpenOrder;
import dev.bookonce.store.row.Counters;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/**
 * What the orders of one invocation share: the time for Shopify, and the newest counters that any of them has seen. The
 * counters are kept no longer, since a restored table would use their versions again.
 */
final class Batch {
    private final Instant deadline;
    private final Map<Key, Read<Counters>> counters = new HashMap<>();

    Batch(Instant deadline) {
        this.deadline = deadline;
    }

    Instant deadline() {
        return deadline;
    }

    void saw(Read<Counters> read) {
        counters.merge(read.cell().key(), read, (known, other) -> known.version() > other.version() ? known : other);
    }

    /** This only saves a clash. The commit is still conditional on the counters' version. */
    OpenOrder withNewestCounters(OpenOrder open) {
        return open.with(counters.getOrDefault(open.counters().cell().key(), open.counters()));
    }
}
