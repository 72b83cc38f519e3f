package dev.bookonce.contract.feed;

/** What a sale, and so a document's line, is for. The names are those of Shopify's {@code SaleLineType}. */
public enum LineKind {
    PRODUCT,
    SHIPPING,
    TIP,
    GIFT_CARD,
    DUTY,
    FEE,
    ADDITIONAL_FEE,
    ADJUSTMENT,
    UNKNOWN
}
