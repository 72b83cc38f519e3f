package dev.bookonce.payouts;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A payment or a refund that a payout took out of its gateway's clearing account.
 *
 * @param transactionId empty if Shopify names none
 * @param worth signed, in the shop's currency: as it was booked or, if it was not, as it was paid out
 */
public record ClearedPayment(
        String transactionId,
        @Nullable String orderId,
        @Nullable String orderName,
        String gateway,
        LocalDate happenedOn,
        BigDecimal worth,
        boolean unmatched) {}
