package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Who pays a tax over to the state. */
public enum RemittedBy {
    @JsonProperty("shop")
    SHOP,
    /** A marketplace, which the shop's own return must leave out. */
    @JsonProperty("channel")
    CHANNEL
}
