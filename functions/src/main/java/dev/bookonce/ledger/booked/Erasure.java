package dev.bookonce.ledger.booked;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import org.jspecify.annotations.Nullable;

/** How much of an order's personal data is gone, and must not come back with a later read. */
public enum Erasure {
    @JsonProperty("none")
    NONE,
    /** The details and the raw bodies are gone. The buyer on an issued document stays, as tax law requires. */
    @JsonProperty("details")
    DETAILS,
    @JsonProperty("details_and_buyer")
    DETAILS_AND_BUYER;

    public Buyer leaves(Buyer buyer) {
        return this == DETAILS_AND_BUYER ? Buyer.NOBODY : buyer;
    }

    public Details leaves(Details details) {
        return this == NONE ? details : Details.NONE;
    }

    public @Nullable String leavesCustomerId(@Nullable String id) {
        return this == DETAILS_AND_BUYER ? null : id;
    }
}
