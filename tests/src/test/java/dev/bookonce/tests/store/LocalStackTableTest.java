package dev.bookonce.tests.store;

import dev.bookonce.table.Table;
import dev.bookonce.tests.aws.LocalStack;
import dev.bookonce.tests.aws.Provisioner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

@Tag(LocalStack.TAG)
class LocalStackTableTest extends TableContract {
    private static LocalStack localStack;

    @BeforeAll
    static void startLocalStack() {
        localStack = LocalStack.start();
    }

    @AfterAll
    static void stopLocalStack() {
        if (localStack != null) {
            localStack.close();
        }
    }

    @Override
    protected Table newTable() {
        return new Provisioner(localStack.url()).newTable();
    }
}
