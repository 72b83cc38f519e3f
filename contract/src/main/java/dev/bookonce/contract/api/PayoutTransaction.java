package dev.bookonce.contract.api;

import dev.bookonce.contract.feed.Payout;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One transaction of a payout, in the payout's currency. What adds to the payout is positive, and so is a fee.
 *
 * @param date the day that it is booked on, which is {@code happenedOn} unless that day was closed
 * @param type Shopify's name for it
 * @param transactionId the id of the order's payment or refund
 * @param failedPayoutId the failed payout whose money it pays again; the fee was booked with that payout
 * @param booked false while its payout waits, is held or is dismissed
 * @param payoutFailed whether its payout has failed; in a period's list, whether it had by the period's end
 */
@RecordBuilder
public record PayoutTransaction(
        String payoutId,
        LocalDate payoutDate,
        LocalDate date,
        LocalDate happenedOn,
        Payout.Kind kind,
        String type,
        @Nullable String orderId,
        @Nullable String orderName,
        @Nullable String transactionId,
        String currency,
        BigDecimal amount,
        BigDecimal fee,
        BigDecimal net,
        @Nullable String failedPayoutId,
        boolean booked,
        boolean payoutFailed)
        implements PayoutTransactionBuilder.With {
    /** Such as {@code chargeback} or {@code shipping label}. */
    public String inWords() {
        if (failedPayoutId != null) {
            return "paid again, from payout " + failedPayoutId;
        }
        return switch (type) {
            case "DISPUTE_WITHDRAWAL" -> "chargeback";
            case "DISPUTE_REVERSAL" -> "chargeback reversed";
            default -> type.toLowerCase(Locale.ROOT).replace('_', ' ');
        };
    }

    public PayoutTransaction negated() {
        return withAmount(amount.negate()).withFee(fee.negate()).withNet(net.negate());
    }
}
