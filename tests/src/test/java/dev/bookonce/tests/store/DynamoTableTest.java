package dev.bookonce.tests.store;

import dev.bookonce.table.Table;
import dev.bookonce.tests.aws.Moto;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class DynamoTableTest extends TableContract {
    private static Moto moto;

    @BeforeAll
    static void startMoto() {
        moto = Moto.start();
    }

    @AfterAll
    static void stopMoto() {
        if (moto != null) {
            moto.close();
        }
    }

    @Override
    protected Table newTable() {
        return moto.newTable();
    }
}
