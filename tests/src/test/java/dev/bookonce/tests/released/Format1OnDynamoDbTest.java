package dev.bookonce.tests.released;

import dev.bookonce.table.Table;
import dev.bookonce.tests.aws.Moto;
import dev.bookonce.tests.aws.Provisioner;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class Format1OnDynamoDbTest extends Format1Contract {

    @Override
    Table table(Table sqlite) {
        return new Provisioner(Moto.shared().url()).newTable(store.dynamoDbItems());
    }
}
