package dev.bookonce.feed;

import dev.bookonce.contract.feed.Payment;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * What a shop owes as store credit in one foreign currency. Credit leaves the books at the average rate that it came in at,
 * so that none is left in the shop's currency once none is left in its own.
 *
 * @param amount negative if more was spent than the books saw given
 */
record StoreCredit(BigDecimal amount, BigDecimal shopAmount) {
    static final StoreCredit NONE = new StoreCredit(BigDecimal.ZERO, BigDecimal.ZERO);

    static boolean isForeign(Payment payment) {
        return payment.tender() == Payment.Tender.STORE_CREDIT
                && !payment.currency().equals(payment.shopCurrency());
    }

    /** As much of the payment as lowers this balance is valued at its rate, and the rest at the day's. */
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
