package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The means by which an order has been paid. */
public enum PaidBy {
    /** Through a gateway, be that by card or otherwise. */
    @JsonProperty("online")
    ONLINE,
    @JsonProperty("transfer")
    TRANSFER,
    @JsonProperty("cash")
    CASH,
    /** A gift card or store credit. */
    @JsonProperty("stored_value")
    STORED_VALUE
}
