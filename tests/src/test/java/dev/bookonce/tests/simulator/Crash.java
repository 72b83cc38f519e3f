package dev.bookonce.tests.simulator;

/** A worker's death. It is an error, so production code does not catch it. */
final class Crash extends Error {
    private static final long serialVersionUID = 1;

    Crash() {
        super("crashed", null, false, false);
    }
}
