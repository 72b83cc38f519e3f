package dev.bookonce.tests.store;

import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.table.Table;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;

class SqliteTableTest extends TableContract {
    @TempDir
    Path directory;

    @AutoClose
    SqliteTable opened;

    @Override
    protected Table newTable() {
        opened = SqliteTable.open(directory.resolve("books.sqlite"));
        return opened;
    }
}
