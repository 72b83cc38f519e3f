package dev.bookonce.practice.woocommerce.orders;

import java.util.Locale;

/** An order's one status. */
public enum Status {
    PENDING,
    PROCESSING,
    ON_HOLD,
    COMPLETED,
    CANCELLED,
    REFUNDED,
    FAILED,
    CHECKOUT_DRAFT,
    TRASH;

    /** As the API spells it. */
    public String slug() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether {@code status=any} finds it. */
    public boolean isListedByDefault() {
        return this != TRASH && this != CHECKOUT_DRAFT;
    }
}
