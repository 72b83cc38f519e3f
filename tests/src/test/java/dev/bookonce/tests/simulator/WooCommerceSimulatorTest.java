package dev.bookonce.tests.simulator;

import static dev.bookonce.tests.world.PracticePlatform.WOOCOMMERCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class WooCommerceSimulatorTest {
    private static final int SEEDS = 200;

    @Test
    void theBooksEqualTheShopsTrueTotalsWhateverGoesWrong() {
        Survey survey = Survey.of(WOOCOMMERCE, 1, SEEDS, Set.of(), verdict -> {});

        assertThat(survey.failures())
                .as("Replay one with: tests/simulate --platform woocommerce --from SEED --seeds 1")
                .isEmpty();
        assertThat(survey.faults()).containsOnlyKeys(Fault.on(WOOCOMMERCE));
        assertThat(survey.entries()).isGreaterThan(5L * SEEDS);
    }
}
