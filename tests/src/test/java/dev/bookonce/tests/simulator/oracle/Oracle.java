package dev.bookonce.tests.simulator.oracle;

import dev.bookonce.tests.histories.Step;

/** Follows what happens in one shop, and judges its books by that. */
public interface Oracle {
    /** Takes a step in the shop, and notes what it made of the order. */
    void watch(String orderId, Step step);

    /** False while the step would leave the shop with no trace of something that the books still lack. */
    default boolean allows(String orderId, Step step) {
        return true;
    }

    /** How long the feed is. */
    int entries();

    /** Throws while the books have missed a deletion, which without its webhook only an audit finds. */
    void checkDeletions();
}
