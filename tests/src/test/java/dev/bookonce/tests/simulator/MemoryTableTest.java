package dev.bookonce.tests.simulator;

import dev.bookonce.store.table.Table;
import dev.bookonce.tests.store.TableContract;

class MemoryTableTest extends TableContract {
    @Override
    protected Table newTable() {
        return new MemoryTable();
    }
}
