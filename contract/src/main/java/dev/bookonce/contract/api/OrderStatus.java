package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where an order stands. It is worked out afresh at every read. */
public enum OrderStatus {
    /** Nothing to do until the order changes in the shop. */
    @JsonProperty("booked")
    BOOKED,
    /** BookOnce will read it again by itself. */
    @JsonProperty("waiting")
    WAITING,
    /** Needs a person. */
    @JsonProperty("held")
    HELD,
    /** Not for the books. */
    @JsonProperty("skipped")
    SKIPPED
}
