package dev.bookonce.store.table;

import java.util.Collection;
import java.util.List;
import java.util.Map;

/** As much of DynamoDB as BookOnce uses. Every read sees every write that finished before it. */
public interface Table {

    int MOST_WRITES = 100;
    int LARGEST_ROW = 400 * 1024;
    int LARGEST_TRANSACTION = 4 * 1024 * 1024;

    /** The rows that exist. They are not a snapshot: a transaction may land between two of them. */
    Map<Key, Row> get(Collection<Key> keys);

    /** At most {@code range.limit()} rows, and at least one if there is any. */
    Page<Row> query(Range range);

    /** Makes all the writes or none. No two may have the same key. */
    Transacted transact(List<Write> writes);

    /** Says whether the writes were made, for callers to whom it does not matter why not. */
    default boolean tryWrite(Write... writes) {
        return transact(List.of(writes)) instanceof Transacted.Done;
    }

    /** For writes that have no condition, and so can only fail by a fault. */
    default void write(Write... writes) {
        if (!tryWrite(writes)) {
            throw new IllegalStateException("Another transaction was writing " + writes[0].key());
        }
    }
}
