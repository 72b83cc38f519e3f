package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a sale, and so a document's line, is for. The names are those of Shopify's {@code SaleLineType}. */
public enum LineKind {
    @JsonProperty("product")
    PRODUCT,
    @JsonProperty("shipping")
    SHIPPING,
    @JsonProperty("tip")
    TIP,
    @JsonProperty("gift_card")
    GIFT_CARD,
    @JsonProperty("duty")
    DUTY,
    @JsonProperty("fee")
    FEE,
    @JsonProperty("additional_fee")
    ADDITIONAL_FEE,
    @JsonProperty("adjustment")
    ADJUSTMENT,
    @JsonProperty("unknown")
    UNKNOWN
}
