package dev.bookonce.ledger.history;

import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/** The order's first sales fix one rate for all its documents, so that a reversal undoes exactly what was booked. */
public record ExchangeRate(BigDecimal value, String currency, String shopCurrency) {
    /** Enough digits to give back the platform's own shop total for any order below ten billion. */
    private static final MathContext DIGITS = new MathContext(14);

    static Optional<ExchangeRate> of(OrderSnapshot order, BookedSoFar booked) {
        return Optional.ofNullable(booked.basis().rate())
                .or(() ->
                        order.currency().equals(order.shopCurrency()) ? Optional.of(BigDecimal.ONE) : firstRate(order))
                .map(value -> new ExchangeRate(value, order.currency(), order.shopCurrency()));
    }

    /** The only conversion from the customer's currency to the shop's. */
    public Money convert(Money customers) {
        var shops = new Money(customers.writtenIn(currency).multiply(value), shopCurrency);
        return value.compareTo(BigDecimal.ONE) == 0 ? shops : shops.rounded();
    }

    /** A shop that overwrites its orders has no amounts in its own currency to take a rate from. */
    private static Optional<BigDecimal> firstRate(OrderSnapshot order) {
        return order.salesByAgreement()
                .filter(any -> !order.platform().overwritesOrders())
                .filter(sales -> Money.sum(sales, Sale::total).signum() != 0)
                .findFirst()
                .map(sales -> Money.sum(sales, Sale::shopTotal)
                        .amount()
                        .divide(Money.sum(sales, Sale::total).amount(), DIGITS))
                .map(rate -> new BigDecimal(rate.stripTrailingZeros().toPlainString()));
    }
}
