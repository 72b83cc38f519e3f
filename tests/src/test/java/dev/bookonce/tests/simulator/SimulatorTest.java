package dev.bookonce.tests.simulator;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static dev.bookonce.tests.world.PracticePlatform.SHOPIFY;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.histories.Mishaps;
import dev.bookonce.tests.histories.Step;
import dev.bookonce.tests.simulator.oracle.ShopOracle;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.ShopBooks;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("slow")
class SimulatorTest {
    private static final int SEEDS = 1000;

    @Test
    void theBooksAndTheReceiverEqualTheShopWhateverGoesWrong() {
        Survey survey = Survey.of(SHOPIFY, 1, SEEDS, Set.of(), verdict -> {});

        assertThat(survey.failures())
                .as("Replay one with: tests/simulate --from SEED --seeds 1")
                .isEmpty();
        assertThat(survey.faults()).containsOnlyKeys(Fault.on(SHOPIFY));
        assertThat(survey.entries()).isGreaterThan(5L * SEEDS);
        assertThat(survey.shared().written()).isGreaterThan(SEEDS / 10);
        assertThat(survey.shared().overtaken()).isPositive();
        assertThat(survey.shared().renumbered()).isPositive();
    }

    @ParameterizedTest
    @EnumSource
    void aSeedReplaysExactlyWithOrWithoutItsTrace(PracticePlatform platform) {
        for (long seed = 1; seed <= 20; seed++) {
            var first = new ArrayList<String>();
            var second = new ArrayList<String>();

            Verdict traced =
                    Simulation.traced(seed, platform, Set.of(), first::add).run();
            Simulation.traced(seed, platform, Set.of(), second::add).run();

            assertThat(first).hasSizeGreaterThan(20).isEqualTo(second);
            assertThat(Simulation.of(seed, platform, Set.of()).run()).isEqualTo(traced);
        }
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource({
        "10347, a half-written slip and the shipment fall in the hour that repeats",
        "10522, the same on either side of the change",
        "14281, the same with a second slip",
        "10834, a voucher's tax points to a line that is smaller than its share",
        "11486, the same in yen"
    })
    void aRareHistoryOfPrestaShopsHolds(long seed, String what) {
        assertThat(Simulation.of(seed, PracticePlatform.PRESTASHOP, Set.of())
                        .run()
                        .violation())
                .as(what)
                .isEmpty();
    }

    @Test
    void theCommandReplaysTheFirstSeedThatFails() {
        var out = new StringWriter();

        int status =
                Simulate.command().setOut(new PrintWriter(out)).execute("--seeds", "5", "--without", "business_keys");

        assertThat(status).isOne();
        assertThat(out.toString()).contains("== order ", "++ 1 ").containsPattern("Replayed seed \\d: BOOKED_TWICE");
    }

    @Test
    void theOracleUsesNothingOfTheProductButTheRowsOfItsTable() {
        classes()
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(
                                "java..",
                                "tools.jackson..",
                                ShopOracle.class.getPackageName(),
                                "dev.bookonce.practice",
                                "dev.bookonce.practice.state")
                        .or(belongToAnyOf(Table.class, Range.class, Page.class, Row.class, Key.class, Write.class))
                        .or(belongToAnyOf(Step.class, Mishaps.class, ShopBooks.class)))
                .check(new ClassFileImporter().importPackagesOf(ShopOracle.class));
    }
}
