package dev.bookonce.tests.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.api.Page;
import dev.bookonce.local.store.Limits;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/** The {@link Table} in memory, under DynamoDB's rules. */
public final class MemoryTable implements Table {
    private static final Comparator<String> BY_BYTES =
            Comparator.comparing(sort -> sort.getBytes(UTF_8), Arrays::compareUnsigned);

    private final Map<Key, Row> rows = new HashMap<>();
    private final Map<String, NavigableSet<String>> partitions = new HashMap<>();
    private List<Row> backup = List.of();

    @Override
    public synchronized Map<Key, Row> get(Collection<Key> keys) {
        var found = new HashMap<Key, Row>();
        keys.stream().filter(rows::containsKey).forEach(key -> found.put(key, rows.get(key)));
        return found;
    }

    @Override
    public synchronized Page<Row> query(Range range) {
        NavigableSet<String> all = partition(range.partition());
        var directed = range.direction() == Range.Direction.ASCENDING ? all : all.descendingSet();
        List<Row> page = (range.after() == null ? directed : directed.tailSet(range.after(), false))
                .stream()
                        .filter(sort -> sort.startsWith(range.prefix()))
                        .limit(range.limit())
                        .map(sort -> rows.get(new Key(range.partition(), sort)))
                        .toList();
        return new Page<>(
                page,
                page.size() < range.limit()
                        ? null
                        : page.get(page.size() - 1).key().sort());
    }

    @Override
    public synchronized Transacted transact(List<Write> writes) {
        Limits.check(writes);
        Optional<Transacted> refusal = Limits.refusal(writes, rows);
        if (refusal.isPresent()) {
            return refusal.get();
        }
        for (Write write : writes) {
            Key key = write.key();
            if (write instanceof Write.Put put) {
                rows.put(key, put.row());
                partition(key.partition()).add(key.sort());
            } else {
                rows.remove(key);
                partition(key.partition()).remove(key.sort());
            }
        }
        return new Transacted.Done();
    }

    public synchronized List<Row> all() {
        return List.copyOf(rows.values());
    }

    public synchronized void backUp() {
        backup = all();
    }

    public synchronized void restore() {
        rows.clear();
        partitions.clear();
        backup.forEach(row -> transact(List.of(new Write.Put(row, new Condition.None()))));
    }

    private NavigableSet<String> partition(String name) {
        return partitions.computeIfAbsent(name, any -> new TreeSet<>(BY_BYTES));
    }
}
