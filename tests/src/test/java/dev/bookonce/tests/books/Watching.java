package dev.bookonce.tests.books;

/** How much of an order's history BookOnce sees. The documents must not depend on it. */
enum Watching {
    STEP_BY_STEP,
    /** Every webhook is lost, and one sweep finds the order as it ended up. */
    FINAL_STATE_ALONE
}
