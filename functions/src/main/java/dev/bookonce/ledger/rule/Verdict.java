package dev.bookonce.ledger.rule;

/** What is to be done with some sales. */
public enum Verdict {
    BOOK,
    /** The order waits, or is held. */
    NOT_YET,
    /** A person has dismissed the hold on the sales, or they are booked elsewhere. */
    LEAVE_OUT
}
