package dev.bookonce.tests.simulator;

import static java.util.stream.Collectors.toMap;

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
        return table.transact(guard.withoutIt(writes));
    }
}
