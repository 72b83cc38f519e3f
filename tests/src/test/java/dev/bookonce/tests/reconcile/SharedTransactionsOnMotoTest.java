package dev.bookonce.tests.reconcile;

import dev.bookonce.table.Table;
import dev.bookonce.tests.aws.Moto;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class SharedTransactionsOnMotoTest extends SharedTransactionsTest {
    @Override
    Table storage() {
        return Moto.shared().newTable();
    }
}
