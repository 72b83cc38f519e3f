package dev.bookonce.local.store;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.NativeLibraryNotFoundException;
import org.sqlite.SQLiteErrorCode;

/** The {@link Table} on SQLite. It refuses what DynamoDB would, so that nothing works here and fails deployed. */
public final class SqliteTable implements Table, AutoCloseable {
    /** Sorts after every character, as SQLite compares them. */
    private static final String LAST = new String(Character.toChars(Character.MAX_CODE_POINT));

    /** Values of SQLite's user_version. A new file has 0, and so does a file that an earlier release wrote. */
    private static final int MAY_HOLD_ERASED_DATA = 0;

    private static final int SCRUBBED = 1;

    /** The table is rewritten for at most a tenth of the time, however large it is. */
    private static final int REST_PER_REWRITE = 9;

    private final Connection connection;
    private Instant nextRewrite = Instant.MIN;

    private SqliteTable(Connection connection) {
        this.connection = connection;
    }

    public static SqliteTable open(Path file) {
        try {
            return on(DriverManager.getConnection("jdbc:sqlite:" + file.toUri()));
        } catch (SQLException e) {
            throw new Trouble(file + " cannot be opened: " + explained(e), e);
        }
    }

    /** Deletes expired rows on opening. DynamoDB also drops them late, so no code relies on the moment. */
    public static SqliteTable on(Connection connection) throws SQLException {
        var table = new SqliteTable(connection);
        table.execute("PRAGMA journal_mode = WAL");
        table.execute("PRAGMA synchronous = NORMAL");
        table.execute("PRAGMA secure_delete = ON");
        table.execute("CREATE TABLE IF NOT EXISTS rows (pk TEXT, sk TEXT, ver INTEGER NOT NULL, fmt INTEGER NOT NULL,"
                + " body TEXT NOT NULL, expires INTEGER, PRIMARY KEY (pk, sk))");
        table.execute("DELETE FROM rows WHERE expires < unixepoch()");
        return table;
    }

    @Override
    public Map<Key, Row> get(Collection<Key> keys) {
        return inTransaction(() -> find(keys));
    }

    @Override
    public Page<Row> query(Range range) {
        boolean ascending = range.direction() == Range.Direction.ASCENDING;
        String lowest = ascending ? requireNonNullElse(range.after(), range.prefix()) : range.prefix();
        String beyond = ascending || range.after() == null ? range.prefix() + LAST : range.after();
        List<Row> rows = inTransaction(() -> select(
                "WHERE pk = ? AND sk >= ? AND sk < ? AND sk IS NOT ? ORDER BY sk " + (ascending ? "ASC" : "DESC")
                        + " LIMIT ?",
                range.partition(),
                lowest,
                beyond,
                range.after(),
                range.limit()));
        return new Page<>(
                rows,
                rows.size() < range.limit()
                        ? null
                        : rows.get(rows.size() - 1).key().sort());
    }

    @Override
    public Transacted transact(List<Write> writes) {
        Limits.check(writes);
        return inTransaction(() -> {
            Optional<Transacted> refusal =
                    Limits.refusal(writes, find(writes.stream().map(Write::key).toList()));
            if (refusal.isPresent()) {
                return refusal.get();
            }
            for (Write write : writes) {
                apply(write);
            }
            return new Transacted.Done();
        });
    }

    /** Marks the file so that the next {@link #scrub} rewrites it, even after a restart. */
    public void noteErasure() {
        alone(() -> execute("PRAGMA user_version = " + MAY_HOLD_ERASED_DATA));
    }

    /**
     * Removes the old copies of rows. The write-ahead log has every one, and is emptied. Despite secure_delete, a row that has
     * moved can leave a copy in its former page, so after an erasure the file is rewritten too.
     */
    public void scrub() {
        alone(() -> {
            if (Instant.now().isAfter(nextRewrite) && pragma("user_version") == MAY_HOLD_ERASED_DATA) {
                rewrite();
            }
            execute("PRAGMA wal_checkpoint(TRUNCATE)");
        });
    }

    private void rewrite() throws SQLException {
        Instant start = Instant.now();
        try {
            execute("VACUUM");
            execute("PRAGMA user_version = " + SCRUBBED);
        } finally {
            Instant end = Instant.now();
            nextRewrite = end.plus(Duration.between(start, end).multipliedBy(REST_PER_REWRITE));
        }
    }

    @Override
    public void close() {
        alone(connection::close);
    }

    private interface Chore {
        void run() throws SQLException;
    }

    /** For what SQLite does only outside a transaction. */
    private synchronized void alone(Chore chore) {
        try {
            chore.run();
        } catch (SQLException e) {
            throw failed(e);
        }
    }

    private static IllegalStateException failed(SQLException cause) {
        return new IllegalStateException("SQLite failed: " + explained(cause), cause);
    }

    /** SQLite reports a full disk only when writing a page fails, so other failures are checked for that cause here. */
    private static String explained(SQLException failure) {
        if (failure.getCause() instanceof NativeLibraryNotFoundException) {
            return "SQLite's library cannot be unpacked into " + System.getProperty("java.io.tmpdir")
                    + " and run from there. Is that disk full?";
        }
        return failure.getMessage()
                + (failure.getErrorCode() == SQLiteErrorCode.SQLITE_IOERR.code ? ". Is the disk full?" : "");
    }

    private interface Work<T> {
        T run() throws SQLException;
    }

    /**
     * In SQL, not through JDBC's transactions: on a full disk SQLite rolls back by itself, the driver then fails to
     * begin the next one, and every later write would commit alone.
     */
    private synchronized <T> T inTransaction(Work<T> work) {
        boolean committed = false;
        try {
            execute("BEGIN");
            T result = work.run();
            execute("COMMIT");
            committed = true;
            return result;
        } catch (SQLException e) {
            throw failed(e);
        } finally {
            if (!committed) {
                rollBack();
            }
        }
    }

    private void rollBack() {
        try {
            execute("ROLLBACK");
        } catch (SQLException alreadyRolledBack) {
            // Were the transaction still open, the next BEGIN would fail and come here again. Nothing would commit it.
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private int pragma(String name) throws SQLException {
        try (PreparedStatement statement = prepare("PRAGMA " + name);
                ResultSet value = statement.executeQuery()) {
            return value.getInt(1);
        }
    }

    private Map<Key, Row> find(Collection<Key> keys) throws SQLException {
        var rows = new HashMap<Key, Row>();
        for (Key key : keys) {
            select("WHERE pk = ? AND sk = ?", key.partition(), key.sort()).forEach(row -> rows.put(key, row));
        }
        return rows;
    }

    private List<Row> select(String where, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement =
                        prepare("SELECT pk, sk, ver, fmt, body, expires FROM rows " + where, values);
                ResultSet found = statement.executeQuery()) {
            var rows = new ArrayList<Row>();
            while (found.next()) {
                Instant expires =
                        found.getObject("expires") == null ? null : Instant.ofEpochSecond(found.getLong("expires"));
                rows.add(new Row(
                        new Key(found.getString("pk"), found.getString("sk")),
                        found.getLong("ver"),
                        found.getInt("fmt"),
                        found.getString("body"),
                        expires));
            }
            return rows;
        }
    }

    private void apply(Write write) throws SQLException {
        Key key = write.key();
        try (PreparedStatement statement = write instanceof Write.Put put
                ? prepare(
                        "REPLACE INTO rows VALUES (?, ?, ?, ?, ?, ?)",
                        key.partition(),
                        key.sort(),
                        put.row().version(),
                        put.row().format(),
                        put.row().json(),
                        seconds(put.row().expires()))
                : prepare("DELETE FROM rows WHERE pk = ? AND sk = ?", key.partition(), key.sort())) {
            statement.executeUpdate();
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private static @Nullable Long seconds(@Nullable Instant time) {
        return time == null ? null : time.getEpochSecond();
    }
}
