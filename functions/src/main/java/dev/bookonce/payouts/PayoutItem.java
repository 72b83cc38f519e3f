package dev.bookonce.payouts;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One of a payout's transactions, and what the books had of it when it was read.
 *
 * @param payment as much of the booked payment as it clears
 * @param rate its order's, in a foreign currency, where it clears nothing of a payment
 * @param failedPayout the one whose money it pays again
 * @param repeated whether that payout has booked this very transaction, so that only its net is transferred again
 * @param claimedBy the payout that has it already and has not failed, which keeps this one from being booked
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record PayoutItem(
        Movement moved,
        @Nullable Cleared payment,
        @Nullable BigDecimal rate,
        @Nullable String failedPayout,
        boolean repeated,
        @Nullable String claimedBy) {
    /**
     * @param worth signed, in the shop's currency
     * @param givenBack whether it undoes the payment, as a refund's failure does; never in format 2
     */
    record Cleared(String gateway, LocalDate happenedOn, BigDecimal worth, boolean givenBack) {}

    static PayoutItem plain(Movement moved, @Nullable BigDecimal rate) {
        return new PayoutItem(moved, null, rate, null, false, null);
    }

    static PayoutItem clearing(Movement moved, Payment payment, BigDecimal worth, @Nullable BigDecimal rate) {
        boolean givenBack = worth.signum() * payment.moved().signum() < 0;
        var cleared =
                new Cleared(Words.text(payment.gateway()), requireNonNull(payment.happenedOn()), worth, givenBack);
        return new PayoutItem(moved, cleared, rate, null, false, null);
    }

    static PayoutItem returnedFrom(String failedPayout, Movement sum) {
        return new PayoutItem(sum, null, null, failedPayout, false, null);
    }

    static PayoutItem repeatedFrom(String failedPayout, Movement moved) {
        return new PayoutItem(moved, null, null, failedPayout, true, null);
    }

    static PayoutItem claimedAlready(String otherPayout, Movement moved) {
        return new PayoutItem(moved, null, null, null, false, otherPayout);
    }

    /** Whether it takes a payment or a refund out of a clearing account, be that booked or not. */
    boolean isPayment() {
        return moved.kind().isPayment() && !repeated && claimedBy == null;
    }

    /** Whether the books should have an entry for it, and have none. A refund that is booked does not explain its own failure. */
    boolean isUnmatched() {
        return isPayment() && (payment == null || payment.givenBack) && !moved.opening();
    }

    boolean isReturnedMoney() {
        return repeated || moved.isReturnedMoney();
    }

    /** What it books, in the payout's currency and before {@link #fee}. */
    BigDecimal amount() {
        return repeated ? moved.net() : moved.amount();
    }

    BigDecimal fee() {
        return amount().subtract(moved.net());
    }

    String gateway() {
        return payment == null ? Payment.SHOPIFY_PAYMENTS : payment.gateway();
    }
}
