package dev.bookonce.tests.simulator;

import dev.bookonce.tests.simulator.oracle.Violation;
import java.util.Map;
import java.util.Optional;

/**
 * What a history came to.
 *
 * @param entries how many feed entries it booked
 * @param faults how often each struck
 * @param shared those from before the faults stopped
 */
record Verdict(long seed, Optional<Violation> violation, long entries, Map<Fault, Long> faults, SharedCommits shared) {
    boolean failed() {
        return violation.isPresent();
    }

    @Override
    public String toString() {
        return "seed " + seed + ": "
                + violation
                        .map(found -> found.kind() + ": " + found.getMessage())
                        .orElse("passed");
    }
}
