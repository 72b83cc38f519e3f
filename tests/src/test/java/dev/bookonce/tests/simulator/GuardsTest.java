package dev.bookonce.tests.simulator;

import static dev.bookonce.tests.world.PracticePlatform.PRESTASHOP;
import static dev.bookonce.tests.world.PracticePlatform.SHOPIFY;
import static dev.bookonce.tests.world.PracticePlatform.WOOCOMMERCE;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.simulator.oracle.Violation;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import dev.bookonce.tests.world.PracticePlatform;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The simulator must be able to fail. Each guard names a seed whose history goes wrong without it. */
@Tag("slow")
class GuardsTest {

    private static final int SAMPLE = 60;

    @ParameterizedTest
    @CsvSource({
        "VERSION_CONDITION, BOOKED_TWICE, 210",
        "WATERMARK, WENT_BACK, 322",
        "BUSINESS_KEYS, BOOKED_TWICE, 2",
        "SWEEP, BOOKS_DIFFER, 868",
        "SENDING_ROW, SENT_TWICE, 3",
        "RESUMED_ENTRY, SENT_TWICE, 212",
        "RESUMED_REVISION, SENT_TWICE, 141",
        "ONE_HOLD_AT_A_TIME, HOLD_LOST, 81",
        "STANDING_FAULTS, FAULT_FORGOTTEN, 81",
        "CLOSED_PERIOD, CLOSED_PERIOD_CHANGED, 27",
        "PAYOUT_ROW, BOOKED_TWICE, 1",
        "PAYOUT_INDEX, MONTH_DIFFERS, 83",
        "LOOK_BEFORE_CLOSING, CLOSED_UNFINISHED, 11",
        "PAGE_CONDITION, BOOKED_TWICE, 210",
        "SHARED_CONDITIONS, BOOKED_TWICE, 210"
    })
    void aMissingGuardIsNoticed(Guard guard, Kind harm, long seed) {
        assertThatSeedShows(SHOPIFY, seed, harm, EnumSet.of(guard));
    }

    @ParameterizedTest
    @CsvSource({"SECOND_READ, FALSE_CREDIT_NOTE, 216", "OWN_DELIVERY_KEYS, ORDER_LOST, 7", "SWEEP, BOOKS_DIFFER, 1"})
    void aMissingGuardIsNoticedOnWooCommerce(Guard guard, Kind harm, long seed) {
        assertThatSeedShows(WOOCOMMERCE, seed, harm, EnumSet.of(guard));
    }

    @ParameterizedTest
    @CsvSource({"SLIP_LISTING, 4", "REPEATED_HOUR, 12", "SWEEP, 1"})
    void aMissingGuardIsNoticedOnPrestaShop(Guard guard, long seed) {
        assertThatSeedShows(PRESTASHOP, seed, Kind.BOOKS_DIFFER, EnumSet.of(guard));
    }

    /** Deliveries are checked last, so a history that fails on them had the right books. */
    @Test
    void withoutTheEventConditionARepeatIsRecordedAgainAndBooksNothing() {
        assertThat(harmsWithout(Guard.EVENT_CONDITION)).containsExactly(Kind.DELIVERY_NOT_RECORDED_ONCE);
    }

    @Test
    void theCountersConditionAndTheEntriesCoverForEachOther() {
        assertThat(harmsWithout(Guard.COUNTER_CONDITION)).isEmpty();
        assertThat(harmsWithout(Guard.ENTRY_CONDITION)).isEmpty();
        assertThatSeedShows(SHOPIFY, 8, Kind.ENTRY_CHANGED, EnumSet.of(Guard.COUNTER_CONDITION, Guard.ENTRY_CONDITION));
    }

    @Test
    void thePassAfterANewTriggerAndTheSecondLooksCoverForEachOther() {
        assertThat(harmsWithout(Guard.TRIGGER_SCAN)).isEmpty();
        assertThat(harmsWithout(Guard.SECOND_LOOKS)).doesNotContain(Kind.BOOKS_DIFFER);
        assertThatSeedShows(SHOPIFY, 147, Kind.BOOKS_DIFFER, EnumSet.of(Guard.TRIGGER_SCAN, Guard.SECOND_LOOKS));
    }

    private static void assertThatSeedShows(PracticePlatform platform, long seed, Kind harm, Set<Guard> removed) {
        assertThat(Simulation.of(seed, platform, removed).run().violation().map(Violation::kind))
                .as(
                        "Seed %d no longer shows %s. A change to the product's calls can shift the histories. "
                                + "Pin a seed that this lists with that harm: tests/simulate --platform %s --seeds 2000 --without %s",
                        seed, harm, platform, removed.stream().map(Guard::name).collect(Collectors.joining(",")))
                .contains(harm);
    }

    private static Set<Kind> harmsWithout(Guard guard) {
        return Survey.of(SHOPIFY, 1, SAMPLE, Set.of(guard), verdict -> {}).failures().stream()
                .map(verdict -> verdict.violation().orElseThrow().kind())
                .collect(toSet());
    }
}
