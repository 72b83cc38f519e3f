package dev.bookonce.tests.released;

import dev.bookonce.table.Table;

class Format2OnSqliteTest extends Format2Contract {
    @Override
    Table table(Table sqlite) {
        return sqlite;
    }
}
