package dev.bookonce.contract.feed;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Money that moved, in or out.
 *
 * @param fxDifference what the day's rate made of it against the order's rate, in the shop's currency; a loss is negative
 * @param reference what the gateway calls it
 * @param rounding added to the amount, it gives what the till took or gave; null in format 1
 * @param happenedOn its date, unless that day was closed
 */
public record Payment(
        String transactionId,
        Kind kind,
        @Nullable String gateway,
        LocalDate date,
        BigDecimal amount,
        String currency,
        BigDecimal shopAmount,
        String shopCurrency,
        BigDecimal fxDifference,
        @Nullable String orderName,
        @Nullable String customerId,
        @Nullable String reference,
        @Nullable BigDecimal rounding,
        @Nullable LocalDate happenedOn) {
    /** The one gateway whose payouts are booked. */
    public static final String SHOPIFY_PAYMENTS = "shopify_payments";

    public Payment {
        happenedOn = requireNonNullElse(happenedOn, date);
    }

    public enum Kind {
        @JsonProperty("payment")
        PAYMENT,
        @JsonProperty("refund")
        REFUND;

        /** Positive for money that comes in. */
        public BigDecimal signed(BigDecimal amount) {
            return this == PAYMENT ? amount : amount.negate();
        }
    }

    /** What the gateway or the till has more or less of, in the shop's currency. Positive for money that comes in. */
    public BigDecimal moved() {
        BigDecimal extra = rounding == null || amount.signum() == 0
                ? BigDecimal.ZERO
                : rounding.multiply(shopAmount).divide(amount, shopAmount.scale(), RoundingMode.HALF_UP);
        return kind.signed(shopAmount.add(extra));
    }

    /** What it settles of the documents, in the shop's currency. Positive for money that comes in. */
    public BigDecimal settles() {
        return kind.signed(shopAmount).subtract(fxDifference);
    }
}
