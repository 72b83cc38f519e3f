package dev.bookonce.ledger.booked;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.api.HoldAction;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A person's decision about one hold. It stands for as long as the hold has the same cause.
 *
 * @param credit what a refund paid beyond the platform's ledger, where the person agreed to credit that
 * @param rate the exchange rate that the person gave, in units of the shop's currency for one of the customer's
 */
@RecordBuilder
public record Settlement(
        HoldKey hold,
        HoldAction action,
        @Nullable BigDecimal credit,
        String reason,
        String by,
        Instant at,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal rate)
        implements SettlementBuilder.With {

    /** The id prefix of the sales that a settlement adds to the order's history. */
    public static final String SALE_ID = "Settlement/";

    /** Whether a settlement added the sale, which is then not in the platform's ledger. */
    public static boolean madeSale(String saleId) {
        return saleId.startsWith(SALE_ID);
    }

    /** Whether the order's documents may now rightly differ from the platform's ledger. */
    public boolean departsFromThePlatform() {
        return switch (hold.kind()) {
            case REFUND_NOT_OFFSET,
                    REFUND_UNEXPLAINED,
                    REFUND_UNCLEAR,
                    RETAXED_AFTER_REFUND,
                    SALES_ALTERED,
                    DELETED_UNFINISHED,
                    REPLACED,
                    TOO_LARGE -> true;
            case REFUND_FAILED,
                    EXCESS_CREDIT,
                    UNKNOWN_SALE,
                    CONTRARY_TAX,
                    DISCOUNT_UNCLEAR,
                    UNBALANCED,
                    REFUND_CHANGED,
                    REMOVED_AFTER_REFUND -> action == HoldAction.DISMISS;
            case CANCELLED_WITHOUT_REFUND, WHOSE_TAX, NO_RATE, OUT_OF_REACH, FAILED -> false;
        };
    }
}
