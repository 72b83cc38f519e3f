package dev.bookonce.tests.released;

import dev.bookonce.table.Table;

class Format1OnSqliteTest extends Format1Contract {
    @Override
    Table table(Table sqlite) {
        return sqlite;
    }
}
