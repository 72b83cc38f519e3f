package dev.bookonce.tests.simulator;

import dev.bookonce.store.table.Key;
import dev.bookonce.store.table.Page;
import dev.bookonce.store.table.Range;
import dev.bookonce.store.table.Row;
import dev.bookonce.store.table.Table;
import dev.bookonce.store.table.Transacted;
import dev.bookonce.store.table.Write;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A table that tells of each transaction that it has made. */
record ObservedTable(Table table, Consumer<List<Write>> observer) implements Table {
    @Override
    public Map<Key, Row> get(Collection<Key> keys) {
        return table.get(keys);
    }

    @Override
    public Page<Row> query(Range range) {
        return table.query(range);
    }

    @Override
    public Transacted transact(List<Write> writes) {
        Transacted result = table.transact(writes);
        if (result instanceof Transacted.Done) {
            observer.accept(writes);
        }
        return result;
    }
}
