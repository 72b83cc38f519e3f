package dev.bookonce.tests.simulator;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The simulator must be able to fail. */
@Tag("slow")
class GuardsTest {
    private static final int MOST_SEEDS = 2000;
    private static final int SAMPLE = 60;

    @ParameterizedTest
    @CsvSource({
        "VERSION_CONDITION, BOOKED_TWICE",
        "WATERMARK, WENT_BACK",
        "BUSINESS_KEYS, BOOKED_TWICE",
        "SWEEP, BOOKS_DIFFER",
        "SENDING_ROW, SENT_TWICE",
        "RESUMED_ENTRY, SENT_TWICE",
        "RESUMED_REVISION, SENT_TWICE",
        "ONE_HOLD_AT_A_TIME, HOLD_LOST",
        "STANDING_FAULTS, FAULT_FORGOTTEN",
        "CLOSED_PERIOD, CLOSED_PERIOD_CHANGED",
        "PAYOUT_ROW, BOOKED_TWICE",
        "PAYOUT_INDEX, MONTH_DIFFERS",
        "LOOK_BEFORE_CLOSING, CLOSED_UNFINISHED",
        "PAGE_CONDITION, BOOKED_TWICE"
    })
    void aMissingGuardIsNoticed(Guard guard, Kind harm) {
        assertThat(someSeedShows(harm, EnumSet.of(guard))).isTrue();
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
        assertThat(someSeedShows(Kind.ENTRY_CHANGED, EnumSet.of(Guard.COUNTER_CONDITION, Guard.ENTRY_CONDITION)))
                .isTrue();
    }

    @Test
    void thePassAfterANewTriggerAndTheSecondLooksCoverForEachOther() {
        assertThat(harmsWithout(Guard.TRIGGER_SCAN)).isEmpty();
        assertThat(harmsWithout(Guard.SECOND_LOOKS)).doesNotContain(Kind.BOOKS_DIFFER);
        assertThat(someSeedShows(Kind.BOOKS_DIFFER, EnumSet.of(Guard.TRIGGER_SCAN, Guard.SECOND_LOOKS)))
                .isTrue();
    }

    private static boolean someSeedShows(Kind harm, Set<Guard> removed) {
        return LongStream.rangeClosed(1, MOST_SEEDS)
                .anyMatch(seed -> Simulation.of(seed, removed)
                        .run()
                        .violation()
                        .filter(found -> found.kind() == harm)
                        .isPresent());
    }

    private static Set<Kind> harmsWithout(Guard guard) {
        return Survey.of(1, SAMPLE, Set.of(guard), verdict -> {}).failures().stream()
                .map(verdict -> verdict.violation().orElseThrow().kind())
                .collect(toSet());
    }
}
