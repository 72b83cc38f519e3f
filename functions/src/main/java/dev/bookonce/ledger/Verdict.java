package dev.bookonce.ledger;

/** What is to be done with some sales. */
enum Verdict {
    BOOK,
    /** The order waits, or is held. */
    NOT_YET,
    /** A person has dismissed the hold on them. */
    LEAVE_OUT
}
