package dev.bookonce.feed;

import dev.bookonce.contract.feed.Payment;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * What a shop owes as store credit in one foreign currency. Credit is spent at the average rate at which it was issued, so that
 * the balance reaches zero in both currencies together.
 *
 * @param amount negative if more credit was spent than the books saw issued
 */
record StoreCredit(BigDecimal amount, BigDecimal shopAmount) {
    static final StoreCredit NONE = new StoreCredit(BigDecimal.ZERO, BigDecimal.ZERO);

    static boolean isForeign(Payment payment) {
        return payment.tender() == Payment.Tender.STORE_CREDIT
                && !payment.currency().equals(payment.shopCurrency());
    }

    /** Values the part of the payment that lowers this balance at the balance's average rate, and the rest at the day's rate. */
    Payment valued(Payment payment) {
        if (payment.kind().signed(payment.amount()).signum() * amount.signum() <= 0) {
            return payment;
        }
        BigDecimal taken = payment.amount().min(amount.abs());
        return payment.worth(share(shopAmount.abs(), taken, amount.abs())
                .add(share(payment.shopAmount(), payment.amount().subtract(taken), payment.amount())));
    }

    StoreCredit after(Payment payment) {
        return new StoreCredit(
                amount.subtract(payment.kind().signed(payment.amount())),
                shopAmount.subtract(payment.kind().signed(payment.shopAmount())));
    }

    private static BigDecimal share(BigDecimal worth, BigDecimal part, BigDecimal whole) {
        return worth.multiply(part).divide(whole, worth.scale(), RoundingMode.HALF_UP);
    }
}
