package dev.bookonce.tests.simulator;

import static java.util.stream.Collectors.toMap;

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
import java.util.Objects;

/** A table that undoes one guard. */
record UnguardedTable(Table table, Guard guard) implements Table {
    @Override
    public Map<Key, Row> get(Collection<Key> keys) {
        return table.get(keys).values().stream()
                .map(guard::withoutIt)
                .filter(Objects::nonNull)
                .collect(toMap(Row::key, row -> row));
    }

    @Override
    public Page<Row> query(Range range) {
        return guard.withoutIt(range, table.query(range));
    }

    @Override
    public Transacted transact(List<Write> writes) {
        return table.transact(writes.stream().map(guard::withoutIt).toList());
    }
}
