package dev.bookonce.ledger;

import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.Optional;

/** The order's first sales fix one rate for all its documents, so that a reversal undoes exactly what was booked. */
record ExchangeRate(BigDecimal value, String shopCurrency) {
    /** Enough digits to give back Shopify's own shop total for any order below ten billion. */
    private static final MathContext DIGITS = new MathContext(14);

    /** Empty for an order in a foreign currency that has sold nothing for money yet. */
    static Optional<ExchangeRate> of(Books books) {
        OrderSnapshot order = books.order();
        return Optional.ofNullable(books.booked().basis().rate())
                .or(() ->
                        order.currency().equals(order.shopCurrency()) ? Optional.of(BigDecimal.ONE) : firstRate(order))
                .map(value -> new ExchangeRate(value, order.shopCurrency()));
    }

    BigDecimal convert(BigDecimal amount) {
        return Amounts.same(value, BigDecimal.ONE)
                ? Amounts.written(amount, shopCurrency)
                : Amounts.rounded(amount.multiply(value), shopCurrency);
    }

    private static Optional<BigDecimal> firstRate(OrderSnapshot order) {
        return order.agreements().stream()
                .sorted(Comparator.comparing(Agreement::at))
                .map(Agreement::sales)
                .filter(sales -> Amounts.sum(sales, Sale::total).signum() != 0)
                .findFirst()
                .map(sales -> Amounts.sum(sales, Sale::shopTotal).divide(Amounts.sum(sales, Sale::total), DIGITS))
                .map(rate -> new BigDecimal(rate.stripTrailingZeros().toPlainString()));
    }
}
