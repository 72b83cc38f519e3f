package dev.bookonce.contract.settings;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The moment in an order's history at which it falls due. */
public enum InvoiceOn {
    @JsonProperty("paid")
    PAID,
    @JsonProperty("fulfilled")
    FULFILLED,
    @JsonProperty("created")
    CREATED,
    /** Whichever comes first. */
    @JsonProperty("paidOrFulfilled")
    PAID_OR_FULFILLED
}
