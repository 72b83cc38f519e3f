package dev.bookonce.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.api.Page;
import dev.bookonce.support.Lists;
import dev.bookonce.table.Range.Direction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cells of one type that share a partition and a prefix, by their ids. */
public record CellList<T>(String partition, String prefix, RowFormat<T> format) {
    private static final int PAGE = 500;

    public CellList(String partition, String prefix, Class<T> type) {
        this(partition, prefix, RowFormat.first(type));
    }

    public Cell<T> cell(String id) {
        return new Cell<>(new Key(partition, prefix + id), format);
    }

    /** Those whose ids begin so, by the rest of their ids. */
    public CellList<T> under(String more) {
        return new CellList<>(partition, prefix + more, format);
    }

    /** Padded, so that the order of the keys is that of the numbers. */
    public static String id(long number) {
        return String.format(Locale.ROOT, "%015d", number);
    }

    /** The values that exist for these ids, by id. */
    public Map<String, T> get(Table table, Collection<String> ids) {
        return get(table, ids, row -> Optional.of(format.read(row)));
    }

    /** Like {@link #get}, without the rows that are damaged. */
    public Map<String, T> getReadable(Table table, Collection<String> ids) {
        return get(table, ids, this::unlessDamaged);
    }

    private Map<String, T> get(Table table, Collection<String> ids, Function<Row, Optional<T>> read) {
        Map<Key, Row> rows = table.get(ids.stream().map(id -> cell(id).key()).toList());
        var values = new LinkedHashMap<String, T>();
        ids.forEach(id ->
                Optional.ofNullable(rows.get(cell(id).key())).flatMap(read).ifPresent(value -> values.put(id, value)));
        return values;
    }

    /** Changes these cells, a hundred to a transaction. False if another writer came between, and then some may be changed. */
    public boolean updateEach(Table table, Collection<String> ids, BiFunction<String, Optional<T>, T> change) {
        Map<Key, Row> rows = table.get(ids.stream().map(id -> cell(id).key()).toList());
        var writes = new ArrayList<Write>();
        for (String id : ids) {
            Read<T> read = cell(id).in(rows);
            T changed = change.apply(id, read.value());
            if (!read.value().equals(Optional.of(changed))) {
                writes.add(read.replace(changed));
            }
        }
        return Lists.chunks(writes, Table.MOST_WRITES).stream()
                .allMatch(some -> table.tryWrite(some.toArray(Write[]::new)));
    }

    public Page<T> page(Table table, @Nullable String after, int limit) {
        return page(table, after, Direction.ASCENDING, limit);
    }

    /** Gives each value of a page with the bytes that it is stored in, until {@code goOn} says no. */
    public void readPage(Table table, String after, int limit, BiPredicate<T, Integer> goOn) {
        for (Row row : table.query(new Range(partition, prefix, prefix + after, Direction.ASCENDING, limit))
                .items()) {
            if (!goOn.test(format.read(row), row.json().getBytes(UTF_8).length)) {
                return;
            }
        }
    }

    private Page<T> page(Table table, @Nullable String after, Direction direction, int limit) {
        Page<Row> rows =
                table.query(new Range(partition, prefix, after == null ? null : prefix + after, direction, limit));
        String next = rows.next();
        return new Page<>(rows.items(), next == null ? null : next.substring(prefix.length())).map(format::read);
    }

    /** Every value by its id, for a list that stays short. */
    public NavigableMap<String, T> all(Table table) {
        var values = new TreeMap<String, T>();
        forEachRow(table, row -> values.put(row.key().sort().substring(prefix.length()), format.read(row)));
        return values;
    }

    /** Every row as it is stored, in order, for a list that stays short. */
    public Map<Key, Row> rows(Table table) {
        var rows = new LinkedHashMap<Key, Row>();
        forEachRow(table, row -> rows.put(row.key(), row));
        return rows;
    }

    /** Visits each readable row of a list that may be damaged, and returns how many rows cannot be read. */
    public long salvage(Table table, Consumer<T> each) {
        var unreadable = new AtomicLong();
        forEachRow(table, row -> unlessDamaged(row).ifPresentOrElse(each, unreadable::incrementAndGet));
        return unreadable.get();
    }

    private Optional<T> unlessDamaged(Row row) {
        try {
            return Optional.of(format.read(row));
        } catch (IllegalStateException damaged) {
            return Optional.empty();
        }
    }

    private void forEachRow(Table table, Consumer<Row> each) {
        String after = null;
        do {
            Page<Row> rows = table.query(new Range(partition, prefix, after, Direction.ASCENDING, PAGE));
            rows.items().forEach(each);
            after = rows.next();
        } while (after != null);
    }

    public Page<T> pageBackwards(Table table, @Nullable String after, int limit) {
        return page(table, after, Direction.DESCENDING, limit);
    }

    /** The highest id that is below this one. */
    public Optional<String> idBelow(Table table, String id) {
        return table.query(new Range(partition, prefix, prefix + id, Direction.DESCENDING, 1)).items().stream()
                .map(row -> row.key().sort().substring(prefix.length()))
                .findFirst();
    }

    /** The value with the highest id. */
    public Optional<T> newest(Table table) {
        return pageBackwards(table, null, 1).items().stream().findFirst();
    }

    /** Every value, fetched a page at a time as the stream is used up. */
    public Stream<T> stream(Table table) {
        return stream(table, null);
    }

    public Stream<T> stream(Table table, @Nullable String after) {
        UnaryOperator<Optional<Page<T>>> following =
                last -> last.map(Page::next).map(next -> page(table, next, PAGE));
        return Stream.iterate(Optional.of(page(table, after, PAGE)), Optional::isPresent, following)
                .flatMap(page -> page.orElseThrow().items().stream());
    }
}
