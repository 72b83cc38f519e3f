package dev.bookonce.tests.store;

import dev.bookonce.table.Table;
import dev.bookonce.tests.aws.Moto;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class DynamoTableTest extends TableContract {
    @AutoClose
    private static Moto moto;

    @BeforeAll
    static void startMoto() {
        moto = Moto.start();
    }

    @Override
    protected Table newTable() {
        return moto.newTable();
    }
}
