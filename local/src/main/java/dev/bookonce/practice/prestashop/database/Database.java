package dev.bookonce.practice.prestashop.database;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All the tables. PrestaShop uses no transactions, so a read can come between any two writes of one action. Callers synchronize on it. */
public final class Database {
    /** A row that is null does not exist. */
    private record RowChange(
            Schema schema,
            String id,
            @Nullable StoredRow before,
            @Nullable StoredRow after) {}

    private final Map<Schema, StoredTable> tables = new EnumMap<>(Schema.class);
    private final List<RowChange> lastAction = new ArrayList<>();
    private final Map<String, List<RowChange>> unfinished = new HashMap<>();
    private String lastSubject = "";

    public Optional<StoredRow> find(Schema schema, String id) {
        return Optional.ofNullable(table(schema).get(id));
    }

    /** By id, as all rows are listed. */
    public List<StoredRow> where(Schema schema, String column, String... values) {
        return table(schema).withAnyOf(column, List.of(values));
    }

    public Collection<StoredRow> after(Schema schema, String id) {
        return table(schema).after(id);
    }

    /** Stores a row that is there before any action needs it, such as a tax. It gets an id if it has none. */
    public StoredRow provide(StoredRow row) {
        StoredRow stored = numbered(row);
        table(row.schema()).set(stored.id(), stored);
        return stored;
    }

    /** Starts an action on a subject, such as a cart, whose last one is finished first. */
    public void begin(String subject) {
        finish(subject);
        lastAction.clear();
        lastSubject = subject;
    }

    /** Stores a row as part of the action. It gets an id if it has none. */
    public StoredRow save(StoredRow row) {
        StoredRow stored = numbered(row);
        write(row.schema(), stored.id(), stored);
        return stored;
    }

    public void delete(StoredRow row) {
        write(row.schema(), row.id(), null);
    }

    /** How many writes the last action took. */
    public int writes() {
        return lastAction.size();
    }

    /** Takes back all but the first so many writes of the last action, until {@link #finish}. */
    public void interruptAfter(int writes) {
        finish(lastSubject);
        List<RowChange> rest = List.copyOf(lastAction.subList(writes, lastAction.size()));
        for (int place = rest.size() - 1; place >= 0; place--) {
            RowChange write = rest.get(place);
            table(write.schema()).set(write.id(), write.before());
        }
        unfinished.put(lastSubject, rest);
    }

    public void finish(String subject) {
        unfinished
                .getOrDefault(subject, List.of())
                .forEach(write -> table(write.schema()).set(write.id(), write.after()));
        unfinished.remove(subject);
    }

    private void write(Schema schema, String id, @Nullable StoredRow row) {
        StoredRow before = table(schema).get(id);
        if (!Objects.equals(before, row)) {
            lastAction.add(new RowChange(schema, id, before, row));
            table(schema).set(id, row);
        }
    }

    private StoredRow numbered(StoredRow row) {
        return row.id().equals("0") ? row.with("id", table(row.schema()).newId()) : row;
    }

    private StoredTable table(Schema schema) {
        return tables.computeIfAbsent(schema, any -> new StoredTable());
    }
}
