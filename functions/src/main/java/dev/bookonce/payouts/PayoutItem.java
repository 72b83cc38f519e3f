package dev.bookonce.payouts;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One of a payout's transactions, and how it matched the books when it was read.
 *
 * @param payment the part of the booked payment that the transaction clears
 * @param rate the order's exchange rate, for a foreign-currency transaction that clears no payment
 * @param failedPayout the failed payout whose money the transaction pays again
 * @param repeated whether that payout has booked this very transaction, so that only its net is transferred again
 * @param claimedBy a payout that already has the transaction and has not failed, which keeps this payout from being booked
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

    /** Whether the item takes a payment or a refund, booked or not, out of a clearing account. */
    boolean isPayment() {
        return moved.kind().isPayment() && !repeated && claimedBy == null;
    }

    /** Whether the books lack an entry that the item needs. A booked refund does not explain that refund's failure. */
    boolean isUnmatched() {
        return isPayment() && (payment == null || payment.givenBack) && !moved.opening();
    }

    boolean isReturnedMoney() {
        return repeated || moved.isReturnedMoney();
    }

    /** The amount to book, in the payout's currency and before {@link #fee}. */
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
