package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;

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
    UNKNOWN;

    /** The tax report's title for money that is not a sale, such as a tip. Empty for a sale. */
    public Optional<String> titleIfNoSale() {
        return switch (this) {
            case GIFT_CARD -> Optional.of("Gift cards");
            case TIP -> Optional.of("Tips");
            case DUTY -> Optional.of("Duties");
            case PRODUCT, SHIPPING, FEE, ADDITIONAL_FEE, ADJUSTMENT, UNKNOWN -> Optional.empty();
        };
    }
}
