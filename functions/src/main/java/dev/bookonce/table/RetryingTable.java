package dev.bookonce.table;

import dev.bookonce.contract.api.Page;
import dev.bookonce.runtime.Retry;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * A table that waits out contention and faults, for recording what cannot be undone. It never answers
 * {@link Transacted.Contended}. A write whose reply was lost meets its own work, and is refused if it has a condition.
 */
public record RetryingTable(Table table, Retry retry) implements Table {

    @Override
    public Map<Key, Row> get(Collection<Key> keys) {
        return retry.call(() -> table.get(keys));
    }

    @Override
    public Page<Row> query(Range range) {
        return retry.call(() -> table.query(range));
    }

    @Override
    public Transacted transact(List<Write> writes) {
        return retry.call(() -> {
            Transacted result = table.transact(writes);
            if (result instanceof Transacted.Contended) {
                throw new IllegalStateException(
                        "The table stayed too busy to write " + writes.get(0).key());
            }
            return result;
        });
    }
}
