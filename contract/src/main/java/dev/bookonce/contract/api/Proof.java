package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The evidence for a balance, apart from BookOnce's own feed. */
public enum Proof {
    /** Shopify Payments' own list of transactions and payouts agrees with it. */
    @JsonProperty("gateway")
    GATEWAY,
    @JsonProperty("nothing")
    NOTHING;

    public String inWords() {
        return this == GATEWAY ? "Shopify Payments' list" : "nothing";
    }
}
