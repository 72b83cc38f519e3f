package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What bears a balance out, other than BookOnce's own feed. */
public enum Proof {
    /** Shopify Payments' own list of transactions and payouts has the same. */
    @JsonProperty("gateway")
    GATEWAY,
    @JsonProperty("nothing")
    NOTHING;

    public String inWords() {
        return this == GATEWAY ? "Shopify Payments' list" : "nothing";
    }
}
