package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Money that moved, in or out.
 *
 * @param fxDifference what the day's rate made of it against the order's rate, in the shop's currency; a loss is negative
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
        BigDecimal fxDifference) {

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
}
