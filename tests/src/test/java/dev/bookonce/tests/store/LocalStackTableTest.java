package dev.bookonce.tests.store;

import static java.util.Objects.requireNonNull;

import dev.bookonce.store.table.Table;
import dev.bookonce.tests.aws.Provisioner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.testcontainers.localstack.LocalStackContainer;

/** Run only by {@code ./mvnw verify -Plocalstack}, since it needs Docker and a LocalStack token. */
@Tag("localstack")
class LocalStackTableTest extends TableContract {
    private static final String TOKEN = "LOCALSTACK_AUTH_TOKEN";
    private static final LocalStackContainer LOCALSTACK = new LocalStackContainer("localstack/localstack:stable");

    @BeforeAll
    static void startLocalStack() {
        LOCALSTACK
                .withServices("dynamodb")
                .withEnv(TOKEN, requireNonNull(System.getenv(TOKEN), "LocalStack needs " + TOKEN + " to be set"))
                .start();
    }

    @AfterAll
    static void stopLocalStack() {
        LOCALSTACK.stop();
    }

    @Override
    protected Table newTable() {
        return new Provisioner(LOCALSTACK.getEndpoint()).newTable();
    }
}
