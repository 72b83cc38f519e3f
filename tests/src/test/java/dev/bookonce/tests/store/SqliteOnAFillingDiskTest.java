package dev.bookonce.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.Page;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The contract, while the disk fills at each write of each transaction in turn. A failed try must leave no trace. */
@Tag("slow")
class SqliteOnAFillingDiskTest extends TableContract {
    private static final int MOST_PAGES = 1000;

    /** A page's worth, so that no row fits in the room that is left over from another. */
    private static final String PADDING = " ".repeat(4096);

    @TempDir
    Path directory;

    @AutoClose
    Connection connection;

    private FillingDisk disk;

    @Override
    protected Table newTable() {
        try {
            connection = DriverManager.getConnection("jdbc:sqlite:" + directory.resolve("books.sqlite"));
            disk = new FillingDisk(SqliteTable.on(connection));
            return disk;
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void theDiskDoesFillAtEveryWrite() {
        disk.write(Stream.of("invoice", "payment", "order", "counters")
                .map(sort -> new Write.Put(new Row(new Key("shop", sort), 1, 1, "{}", null), new Condition.Absent()))
                .toArray(Write[]::new));

        assertThat(disk.failures).isGreaterThanOrEqualTo(4);
    }

    private final class FillingDisk implements Table {
        private final Table table;
        private int failures;

        FillingDisk(Table table) {
            this.table = table;
        }

        @Override
        public synchronized Transacted transact(List<Write> writes) {
            List<Key> keys = writes.stream().map(Write::key).toList();
            List<Write> padded = writes.stream()
                    .map(write -> write instanceof Write.Put put
                            ? new Write.Put(with(put.row(), json -> json + PADDING), put.condition())
                            : write)
                    .toList();
            Map<Key, Row> before = table.get(keys);
            long used = pragma("page_count");
            for (int free = 0; free < MOST_PAGES; free++) {
                pragma("max_page_count = " + (used + free));
                try {
                    Transacted result = table.transact(padded);
                    return result instanceof Transacted.Refused refused
                            ? new Transacted.Refused(refused.failed(), unpadded(refused.found()))
                            : result;
                } catch (IllegalStateException e) {
                    failures++;
                    assertThat(e).hasMessageContaining("disk is full");
                    assertThat(table.get(keys)).isEqualTo(before);
                }
            }
            throw new AssertionError("The table did not recover");
        }

        @Override
        public synchronized Map<Key, Row> get(Collection<Key> keys) {
            return unpadded(table.get(keys));
        }

        @Override
        public synchronized Page<Row> query(Range range) {
            return table.query(range).map(row -> with(row, String::stripTrailing));
        }
    }

    private static Map<Key, Row> unpadded(Map<Key, Row> padded) {
        var rows = new HashMap<>(padded);
        rows.replaceAll((key, row) -> with(row, String::stripTrailing));
        return rows;
    }

    private static Row with(Row row, UnaryOperator<String> change) {
        return new Row(row.key(), row.version(), row.format(), change.apply(row.json()), row.expires());
    }

    private long pragma(String text) {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("PRAGMA " + text)) {
            return result.getLong(1);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }
}
