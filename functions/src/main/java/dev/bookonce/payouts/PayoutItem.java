package dev.bookonce.payouts;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One of a payout's transactions.
 *
 * @param type Shopify's name for it
 * @param opening whether it is from before {@code bookFrom}
 * @param amount in the payout's currency, before the fee that {@code net} is after
 * @param payment the one that was booked for it
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record PayoutItem(
        String type,
        LocalDate date,
        boolean opening,
        BigDecimal amount,
        BigDecimal net,
        @Nullable String transactionId,
        @Nullable String orderId,
        @Nullable String orderName,
        @Nullable Booked payment) {
    /** @param worth signed, in the shop's currency */
    record Booked(String gateway, LocalDate happenedOn, BigDecimal worth) {}

    Payout.Kind kind() {
        return switch (type) {
            case "CHARGE" -> Payout.Kind.CHARGE;
            case "REFUND", "REFUND_FAILURE" -> Payout.Kind.REFUND;
            case "CHARGEBACK_FEE",
                    "CHARGEBACK_FEE_REFUND",
                    "STRIPE_FEE",
                    "APPLICATION_FEE_REFUND",
                    "ACH_BANK_FAILURE_DEBIT_FEE",
                    "ACH_BANK_FAILURE_DEBIT_REVERSAL_FEE" -> Payout.Kind.FEE;
            case "DISPUTE_WITHDRAWAL",
                    "DISPUTE_REVERSAL",
                    "CHARGEBACK_PROTECTION_CREDIT",
                    "CHARGEBACK_PROTECTION_CREDIT_REVERSAL",
                    "SELLER_PROTECTION_CREDIT",
                    "SELLER_PROTECTION_CREDIT_REVERSAL" -> Payout.Kind.DISPUTE;
            case "RESERVED_FUNDS",
                    "RESERVED_FUNDS_REVERSAL",
                    "RESERVED_FUNDS_WITHDRAWAL",
                    "RISK_WITHDRAWAL",
                    "RISK_REVERSAL",
                    "CHARGEBACK_HOLD",
                    "CHARGEBACK_HOLD_RELEASE" -> Payout.Kind.RESERVE;
            case "TAX_ADJUSTMENT_DEBIT",
                    "TAX_ADJUSTMENT_DEBIT_REVERSAL",
                    "TAX_ADJUSTMENT_CREDIT",
                    "TAX_ADJUSTMENT_CREDIT_REVERSAL" -> Payout.Kind.TAX;
            default -> Payout.Kind.OTHER;
        };
    }

    /** Whether the books should have a payment for it, and have none. */
    boolean isUnmatched() {
        return kind().isPayment() && payment == null && !opening;
    }

    String gateway() {
        return payment == null ? Payment.SHOPIFY_PAYMENTS : payment.gateway();
    }
}
