package dev.bookonce.ledger.money;

import static java.util.stream.Collectors.toMap;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Currency;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** An amount and its currency. The customer's money and the shop's cannot be added or compared by mistake. */
public record Money(BigDecimal amount, String currency) implements Comparable<Money> {
    /** Zero, which can be combined with any currency. */
    public static final Money ZERO = new Money(BigDecimal.ZERO, "");

    /** For currency codes whose decimal places ISO 4217 does not define, such as USDC and XXX. */
    private static final int USUAL_PLACES = 2;

    private static final Map<String, Integer> PLACES = Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .collect(toMap(Currency::getCurrencyCode, Currency::getDefaultFractionDigits));

    public static <T> Money sum(Collection<T> items, Function<T, Money> amount) {
        return items.stream().map(amount).reduce(ZERO, Money::add);
    }

    public static <T> Money sum(Collection<T> items, Predicate<T> counts, Function<T, Money> amount) {
        return sum(items.stream().filter(counts).toList(), amount);
    }

    /** Equality that takes 13.5 and 13.50 for one amount. */
    public static boolean same(Money one, Money other) {
        return one.compareTo(other) == 0;
    }

    public Money add(Money other) {
        return new Money(amount.add(other.amount), commonCurrency(other.currency));
    }

    public Money subtract(Money other) {
        return add(other.negate());
    }

    public Money negate() {
        return new Money(amount.negate(), currency);
    }

    public Money abs() {
        return signum() < 0 ? negate() : this;
    }

    public Money multiply(BigDecimal factor) {
        return new Money(amount.multiply(factor), currency);
    }

    public Money min(Money other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public Money max(Money other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public int signum() {
        return amount.signum();
    }

    @Override
    public int compareTo(Money other) {
        return subtract(other).signum();
    }

    public Money rounded() {
        return new Money(amount.setScale(places(currency), RoundingMode.HALF_UP), currency);
    }

    /** The bare amount, for a record in that currency. It has the currency's decimal places, or more if rounding would change it. */
    public BigDecimal writtenIn(String stated) {
        int needed = amount.stripTrailingZeros().scale();
        return amount.setScale(Math.max(places(commonCurrency(stated)), needed), RoundingMode.UNNECESSARY);
    }

    /** The amount as a message shows it: {@code USD 13.50}. */
    public String namedIn(String stated) {
        return stated + " " + writtenIn(stated).toPlainString();
    }

    private String commonCurrency(String other) {
        if (!currency.isEmpty() && !other.isEmpty() && !currency.equals(other)) {
            throw new IllegalArgumentException(currency + " is mixed with " + other);
        }
        return currency.isEmpty() ? other : currency;
    }

    private static int places(String currency) {
        return PLACES.getOrDefault(currency, USUAL_PLACES);
    }
}
