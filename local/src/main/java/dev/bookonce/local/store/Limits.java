package dev.bookonce.local.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** DynamoDB's rules for a transaction, for the tables that stand in for it. */
public final class Limits {
    private static final int LONGEST_SORT_KEY = 1024;

    private Limits() {}

    public static void check(List<Write> writes) {
        if (writes.isEmpty()
                || writes.size() > Table.MOST_WRITES
                || writes.stream().map(Write::key).distinct().count() < writes.size()) {
            throw new IllegalArgumentException(
                    "A transaction takes 1 to " + Table.MOST_WRITES + " writes, each to a row of its own");
        }
        // Sizing a row compresses it, which is needless if none can exceed its share of a transaction.
        boolean small = writes.stream()
                .allMatch(write -> !(write instanceof Write.Put put)
                        || put.row().fitsIn(Table.LARGEST_TRANSACTION / Table.MOST_WRITES));
        long total = 0;
        for (Write write : writes) {
            if (write.key().sort().isEmpty()) {
                throw new IllegalArgumentException("The write to " + write.key() + " has no sort key");
            }
            int size = !small && write instanceof Write.Put put ? put.row().size() : 0;
            total += size;
            if (size > Table.LARGEST_ROW
                    || total > Table.LARGEST_TRANSACTION
                    || write.key().sort().getBytes(UTF_8).length > LONGEST_SORT_KEY) {
                throw new IllegalArgumentException("The write to " + write.key() + " is too large");
            }
        }
    }

    /** Empty if every condition holds on the rows that are stored. */
    public static Optional<Transacted> refusal(List<Write> writes, Map<Key, Row> stored) {
        Set<Key> failed = writes.stream()
                .filter(write -> !holds(write.condition(), stored.get(write.key())))
                .map(Write::key)
                .collect(toSet());
        Map<Key, Row> found = failed.stream().filter(stored::containsKey).collect(toMap(key -> key, stored::get));
        return failed.isEmpty() ? Optional.empty() : Optional.of(new Transacted.Refused(failed, found));
    }

    private static boolean holds(Condition condition, @Nullable Row row) {
        if (condition instanceof Condition.AtVersion at) {
            return row != null && row.version() == at.version();
        }
        return row == null || condition instanceof Condition.None;
    }
}
