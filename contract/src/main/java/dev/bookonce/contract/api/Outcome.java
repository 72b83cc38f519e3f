package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What became of a delivery. */
public enum Outcome {
    /** It led to new entries. */
    @JsonProperty("applied")
    APPLIED,
    /** The order was read, and nothing was missing. */
    @JsonProperty("unchanged")
    UNCHANGED,
    /** It had come before. */
    @JsonProperty("duplicate")
    DUPLICATE,
    /** It is older than what is booked, so the order was not read. */
    @JsonProperty("stale")
    STALE,
    /** The order could not be finished now, and will be read again. */
    @JsonProperty("deferred")
    DEFERRED,
    /** It is signed and names no order. */
    @JsonProperty("unroutable")
    UNROUTABLE,
    /** It is signed and of no concern to the books. */
    @JsonProperty("ignored")
    IGNORED
}
