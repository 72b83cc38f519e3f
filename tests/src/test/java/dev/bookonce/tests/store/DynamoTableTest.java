package dev.bookonce.tests.store;

import dev.bookonce.table.Table;
import dev.bookonce.tests.aws.Moto;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class DynamoTableTest extends TableContract {

    @Override
    protected Table newTable() {
        return Moto.shared().newTable();
    }
}
