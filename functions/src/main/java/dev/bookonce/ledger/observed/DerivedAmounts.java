package dev.bookonce.ledger.observed;

import dev.bookonce.ledger.booked.Observed;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.money.Money;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * An observed amount in the customer's currency, and in the shop's.
 *
 * @param rate null until the order has one
 */
record DerivedAmounts(String currency, @Nullable ExchangeRate rate) {
    static DerivedAmounts of(Observed observed, @Nullable BigDecimal rate) {
        return new DerivedAmounts(
                observed.currency(),
                rate == null ? null : new ExchangeRate(rate, observed.currency(), observed.shopCurrency()));
    }

    Money customers(BigDecimal amount) {
        return new Money(amount, currency);
    }

    Money shops(BigDecimal amount) {
        return rate == null ? Money.ZERO : rate.convert(customers(amount));
    }
}
