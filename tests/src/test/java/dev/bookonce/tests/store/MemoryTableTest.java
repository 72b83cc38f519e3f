package dev.bookonce.tests.store;

import dev.bookonce.table.Table;

class MemoryTableTest extends TableContract {
    @Override
    protected Table newTable() {
        return new MemoryTable();
    }
}
