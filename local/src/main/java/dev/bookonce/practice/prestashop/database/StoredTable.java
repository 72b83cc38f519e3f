package dev.bookonce.practice.prestashop.database;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of one table. A column gets its index when it is first searched, so that a large shop stays quick. */
final class StoredTable {
    private static final Comparator<String> BY_NUMBER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private final NavigableMap<String, StoredRow> rows = new TreeMap<>(BY_NUMBER);
    private final Map<String, Map<String, Set<String>>> indexes = new HashMap<>();
    private long lastId;

    String newId() {
        return Long.toString(++lastId);
    }

    @Nullable
    StoredRow get(String id) {
        return rows.get(id);
    }

    /** @param row null to delete it */
    void set(String id, @Nullable StoredRow row) {
        StoredRow old = row == null ? rows.remove(id) : rows.put(id, row);
        indexes.forEach((column, index) -> {
            if (old != null) {
                idsWith(index, old.get(column)).remove(id);
            }
            if (row != null) {
                idsWith(index, row.get(column)).add(id);
            }
        });
    }

    Collection<StoredRow> after(String id) {
        return rows.tailMap(id, false).values();
    }

    List<StoredRow> withAnyOf(String column, Collection<String> values) {
        Stream<String> ids = column.equals("id")
                ? values.stream()
                : values.stream().flatMap(value -> indexOf(column).getOrDefault(value, Set.of()).stream());
        return ids.distinct()
                .sorted(BY_NUMBER)
                .map(rows::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private Map<String, Set<String>> indexOf(String column) {
        return indexes.computeIfAbsent(column, any -> {
            var index = new HashMap<String, Set<String>>();
            rows.forEach((id, row) -> idsWith(index, row.get(column)).add(id));
            return index;
        });
    }

    private static Set<String> idsWith(Map<String, Set<String>> index, String value) {
        return index.computeIfAbsent(value, any -> new HashSet<>(2));
    }
}
