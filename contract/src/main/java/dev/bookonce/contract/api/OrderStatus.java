package dev.bookonce.contract.api;

/** Where an order stands. It is worked out afresh at every read. */
public enum OrderStatus {
    /** Nothing to do until Shopify changes. */
    BOOKED,
    /** Retried unprompted. */
    WAITING,
    /** Needs a person. */
    HELD,
    /** Not for the books. */
    SKIPPED
}
