package dev.bookonce.ledger.value;

import static java.util.stream.Collectors.toMap;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Currency;
import java.util.Map;
import java.util.function.Function;

/** Decimal arithmetic that knows how many places each currency has. */
public final class Amounts {
    /** For the codes that Shopify has and ISO 4217 gives no places, such as USDC and XXX. */
    private static final int USUAL_PLACES = 2;

    private static final Map<String, Integer> PLACES = Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .collect(toMap(Currency::getCurrencyCode, Currency::getDefaultFractionDigits));

    private Amounts() {}

    /** The same amount with the currency's places, or with more where rounding would change it. */
    public static BigDecimal written(BigDecimal amount, String currency) {
        return amount.setScale(
                Math.max(places(currency), amount.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
    }

    public static BigDecimal rounded(BigDecimal amount, String currency) {
        return amount.setScale(places(currency), RoundingMode.HALF_UP);
    }

    public static <T> BigDecimal sum(Collection<T> items, Function<T, BigDecimal> amount) {
        return items.stream().map(amount).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** Equality that takes 13.5 and 13.50 for one amount. */
    public static boolean same(BigDecimal one, BigDecimal other) {
        return one.compareTo(other) == 0;
    }

    /** An amount as a message gives it: {@code USD 13.50}. */
    public static String named(BigDecimal amount, String currency) {
        return currency + " " + written(amount, currency).toPlainString();
    }

    private static int places(String currency) {
        return PLACES.getOrDefault(currency, USUAL_PLACES);
    }
}
