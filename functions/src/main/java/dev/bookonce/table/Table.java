package dev.bookonce.table;

import dev.bookonce.contract.api.Page;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** As much of DynamoDB as BookOnce uses. Every read sees every write that finished before it. */
public interface Table {

    int MOST_WRITES = 100;
    int LARGEST_ROW = 400 * 1024;
    int LARGEST_TRANSACTION = 4 * 1024 * 1024;

    /** Retries need no pause, since the conflicting transaction is usually over by the time that the answer comes. */
    int TRIES_AT_ONCE = 3;

    /** The rows that exist. They are not a snapshot: a transaction may land between two of them. */
    Map<Key, Row> get(Collection<Key> keys);

    /** At most {@code range.limit()} rows, and at least one if there is any. */
    Page<Row> query(Range range);

    /** Makes all the writes or none. No two may have the same key. */
    Transacted transact(List<Write> writes);

    /** Returns whether the writes were made, for callers that do not need the reason for a failure. */
    default boolean tryWrite(Write... writes) {
        for (int tried = 0; tried < TRIES_AT_ONCE; tried++) {
            Transacted result = transact(List.of(writes));
            if (!(result instanceof Transacted.Contended)) {
                return result instanceof Transacted.Done;
            }
        }
        return false;
    }

    /** For writes that have no condition, and so can only fail by a fault. */
    default void write(Write... writes) {
        if (!tryWrite(writes)) {
            throw new IllegalStateException("The table stayed too busy to write " + writes[0].key());
        }
    }
}
