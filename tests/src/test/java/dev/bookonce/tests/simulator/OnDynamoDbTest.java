package dev.bookonce.tests.simulator;

import static dev.bookonce.tests.world.PracticePlatform.SHOPIFY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.aws.Moto;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The same histories through the AWS SDK, with workers that really run at once. */
@Tag("slow")
class OnDynamoDbTest {
    private static final int SEEDS = 12;

    @Test
    void aSampleOfHistoriesHoldsOnRealThreads() {

        for (long seed = 1; seed <= SEEDS; seed++) {
            var trace = new ConcurrentLinkedQueue<String>();

            Verdict verdict = new Simulation(
                            seed, SHOPIFY, Set.of(), Moto.shared().newTable(), new RealThreads(), trace::add)
                    .run();

            assertThat(verdict.violation())
                    .as(() -> String.join("\n", trace) + "\n" + verdict)
                    .isEmpty();
            assertThat(verdict.entries()).isPositive();
        }
    }
}
