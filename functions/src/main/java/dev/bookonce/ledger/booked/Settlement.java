package dev.bookonce.ledger.booked;

import dev.bookonce.contract.api.HoldAction;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A person's decision about one hold. It stands for as long as the hold has the same cause.
 *
 * @param credit what a refund paid beyond the platform's ledger, where the person agreed to credit that
 */
public record Settlement(
        HoldKey hold, HoldAction action, @Nullable BigDecimal credit, String reason, String by, Instant at) {

    /** The id prefix of the sales that a settlement adds to the order's history. */
    public static final String SALE_ID = "Settlement/";

    /** Whether a settlement added the sale, which is then not in the platform's ledger. */
    public static boolean madeSale(String saleId) {
        return saleId.startsWith(SALE_ID);
    }

    /** Whether the order's documents may now rightly differ from the platform's ledger. */
    public boolean departsFromThePlatform() {
        return switch (hold.kind()) {
            case REFUND_NOT_OFFSET, REFUND_UNEXPLAINED, SALES_ALTERED, DELETED_UNFINISHED, TOO_LARGE -> true;
            case REFUND_FAILED, EXCESS_CREDIT, UNKNOWN_SALE, CONTRARY_TAX, UNBALANCED -> action == HoldAction.DISMISS;
            case CANCELLED_WITHOUT_REFUND, WHOSE_TAX, OUT_OF_REACH, FAILED -> false;
        };
    }
}
