package dev.bookonce.tests.released;

import dev.bookonce.table.Table;
import dev.bookonce.tests.aws.Moto;
import dev.bookonce.tests.aws.Provisioner;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class Format2OnDynamoDbTest extends Format2Contract {
    @AutoClose
    private static Moto moto;

    @BeforeAll
    static void startMoto() {
        moto = Moto.start();
    }

    @Override
    Table table(Table sqlite) {
        return new Provisioner(moto.url()).newTable(store.dynamoDbItems());
    }
}
