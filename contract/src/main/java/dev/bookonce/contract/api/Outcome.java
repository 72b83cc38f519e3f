package dev.bookonce.contract.api;

/** What became of a delivery. */
public enum Outcome {
    /** It led to new entries. */
    APPLIED,
    /** The order was read, and nothing was missing. */
    UNCHANGED,
    /** It had come before. */
    DUPLICATE,
    /** It is older than what is booked, so the order was not read. */
    STALE,
    /** The order could not be finished now, and will be read again. */
    DEFERRED,
    /** It is signed and names no order. */
    UNROUTABLE,
    /** It is signed and of no concern to the books. */
    IGNORED
}
