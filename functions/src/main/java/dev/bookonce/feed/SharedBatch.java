package dev.bookonce.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The batches of several subjects, each numbered on from the one before and with its own rows, as far as they fit one transaction. */
public final class SharedBatch {
    /** The counters take the last write. */
    private static final int MOST_WRITES = Table.MOST_WRITES - 1;

    /** Rows are counted before they are compressed. The other half is ample for their keys and conditions. */
    private static final int MOST_BYTES = Table.LARGEST_TRANSACTION / 2;

    final List<Write.Put> entryWrites = new ArrayList<>();
    final Map<Key, Write> subjectsOwn = new LinkedHashMap<>();
    Counters counters;
    private Map<Key, Write> all = Map.of();
    private long bytes;

    SharedBatch(Counters counters) {
        this.counters = counters;
    }

    /**
     * Returns false, and adds nothing, if they do not fit. A transaction takes no key twice. So of two writes to a row that have no
     * condition, the later stands, as it would in two transactions. One that has a condition shares its row with no other.
     *
     * @param batch from {@link FeedWriter#batchAfter}
     */
    public boolean add(FeedBatch batch, List<Write> own) {
        var joined = new HashMap<>(all);
        long total = bytes;
        for (Write write : Stream.concat(batch.writes.stream(), own.stream()).toList()) {
            Write earlier = joined.put(write.key(), write);
            if (earlier != null && (hasACondition(earlier) || hasACondition(write))) {
                return false;
            }
            total += write instanceof Write.Put put ? put.row().json().getBytes(UTF_8).length : 0;
        }
        if (joined.size() > MOST_WRITES || total > MOST_BYTES) {
            return false;
        }
        all = joined;
        bytes = total;
        counters = batch.counters;
        entryWrites.addAll(batch.writes);
        own.forEach(write -> subjectsOwn.put(write.key(), write));
        return true;
    }

    private static boolean hasACondition(Write write) {
        return !(write.condition() instanceof Condition.None);
    }
}
