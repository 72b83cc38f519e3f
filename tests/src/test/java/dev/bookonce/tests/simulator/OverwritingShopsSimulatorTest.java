package dev.bookonce.tests.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.world.PracticePlatform;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class OverwritingShopsSimulatorTest {

    @ParameterizedTest
    @CsvSource({"WOOCOMMERCE, 200", "PRESTASHOP, 100"})
    void theBooksEqualTheShopsTrueTotalsWhateverGoesWrong(PracticePlatform platform, int seeds) {
        Survey survey = Survey.of(platform, 1, seeds, Set.of(), verdict -> {});

        assertThat(survey.failures())
                .as("Replay one with: tests/simulate --platform %s --from SEED --seeds 1", platform)
                .isEmpty();
        assertThat(survey.faults()).containsOnlyKeys(Fault.on(platform));
        assertThat(survey.entries()).isGreaterThan(5L * seeds);
        assertThat(survey.shared().written()).isGreaterThan(seeds / 10);
    }
}
