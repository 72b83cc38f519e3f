package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.feed.Payout;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has become of a payout that Shopify has listed.
 *
 * @param reason why it waits, is held or was dismissed
 * @param booked the entry's data, once there is one
 * @param unmatched how many of its charges and refunds since {@code bookFrom} had no payment in the books when it was booked
 * @param firstUnmatched up to a hundred of those
 */
public record PayoutView(
        String id,
        LocalDate date,
        String currency,
        BigDecimal amount,
        Status status,
        @Nullable String reason,
        @Nullable Payout booked,
        int unmatched,
        List<Unmatched> firstUnmatched) {
    public enum Status {
        @JsonProperty("waiting")
        WAITING,
        @JsonProperty("held")
        HELD,
        @JsonProperty("booked")
        BOOKED,
        /** It was booked, and then it failed. */
        @JsonProperty("reversed")
        REVERSED,
        /** A person took it out of BookOnce's hands, or it failed before it was booked. */
        @JsonProperty("dismissed")
        DISMISSED;

        public boolean isOutstanding() {
            return this == WAITING || this == HELD;
        }
    }

    public record Unmatched(
            @Nullable String transactionId,
            @Nullable String orderId,
            @Nullable String orderName,
            LocalDate date,
            BigDecimal amount) {}
}
