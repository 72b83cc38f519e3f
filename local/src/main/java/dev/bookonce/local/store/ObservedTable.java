package dev.bookonce.local.store;

import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A table that reports each transaction that it commits. */
public record ObservedTable(Table table, Consumer<List<Write>> observer) implements Table {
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
