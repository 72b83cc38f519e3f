package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has become of a payout that Shopify has listed.
 *
 * @param date the payout's own date, even if that day was closed when it was booked
 * @param reason why it waits, is held or was dismissed; or how Shopify differs from what was booked
 * @param booked the entry's data, once there is one
 * @param unmatched how many of its charges and refunds since {@code bookFrom} had no payment in the books when it was booked
 * @param firstUnmatched up to a hundred of those
 * @param reference what the bank statement shows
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
        List<Unmatched> firstUnmatched,
        @Nullable String reference,
        @Nullable Failure failure) {
    /**
     * @param seenOn the day that BookOnce found it failed; Shopify gives none
     * @param paidAgainIn the payouts that have had its money since
     */
    public record Failure(LocalDate seenOn, String why, List<String> paidAgainIn) {
        public String inWords() {
            return "It was found to have failed on " + seenOn + ". " + why
                    + (paidAgainIn.isEmpty()
                            ? ""
                            : " Its money was paid again in payout " + String.join(" and ", paidAgainIn) + ".");
        }
    }

    /** A failed payout reads "failed", whether or not it had been booked. */
    public String statusInWords() {
        return failure != null && !status.isOutstanding() ? "failed" : Words.label(status);
    }

    public enum Status {
        @JsonProperty("waiting")
        WAITING,
        @JsonProperty("held")
        HELD,
        @JsonProperty("booked")
        BOOKED,
        /** Its transactions are booked, and its money did not reach the bank. */
        @JsonProperty("reversed")
        REVERSED,
        /** A person dismissed it, or it failed and its transactions went to another payout. */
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
