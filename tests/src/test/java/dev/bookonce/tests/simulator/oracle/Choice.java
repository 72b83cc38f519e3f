package dev.bookonce.tests.simulator.oracle;

/** What a person makes of a hold. */
public enum Choice {
    BOOK,
    DISMISS,
    LEAVE
}
