package dev.bookonce.ledger.book;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A person's decision about one hold. It stands for as long as the hold has the same cause.
 *
 * @param credit what a refund paid beyond Shopify's ledger, where the person agreed to credit that
 */
public record Settlement(
        HoldKey hold, Action action, @Nullable BigDecimal credit, String reason, String by, Instant at) {

    public enum Action {
        /** Issue the documents that were held back. */
        BOOK,
        /** Issue nothing for it. */
        DISMISS
    }

    /** Whether the order's documents may now rightly differ from Shopify's ledger. */
    public boolean departsFromShopify() {
        return switch (hold.kind()) {
            case REFUND_NOT_OFFSET, REFUND_UNEXPLAINED, SALES_ALTERED, TOO_LARGE -> true;
            case REFUND_FAILED, EXCESS_CREDIT, UNKNOWN_SALE, CONTRARY_TAX, UNBALANCED -> action == Action.DISMISS;
            case CANCELLED_WITHOUT_REFUND, OUT_OF_REACH, FAILED -> false;
        };
    }
}
