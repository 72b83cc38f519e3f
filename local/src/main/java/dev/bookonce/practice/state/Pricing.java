package dev.bookonce.practice.state;

import static java.math.BigDecimal.ZERO;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an order is priced, fixed when it is placed.
 *
 * @param currency what the customer pays in
 * @param firstRate what one unit of that brought in the shop's currency on the day
 * @param taxRates the taxes on goods and shipping that name none of their own
 */
public record Pricing(
        String shopCurrency, String currency, BigDecimal firstRate, TaxMode taxMode, List<TaxRate> taxRates) {
    public enum TaxMode {
        ADDED,
        INCLUDED
    }

    /** A tax to charge: by its rate, unless {@code amount} dictates the result. */
    public record TaxRate(
            String title, BigDecimal rate, @Nullable BigDecimal amount, boolean channelLiable) {}

    public BigDecimal round(BigDecimal amount) {
        return amount.setScale(places(currency), RoundingMode.HALF_UP);
    }

    public BigDecimal inShopCurrency(BigDecimal amount, BigDecimal rate) {
        return amount.multiply(rate).setScale(places(shopCurrency), RoundingMode.HALF_UP);
    }

    /** The charge for a price as the customer saw it, which contains the tax only if the shop's prices include tax. */
    public Charge charge(BigDecimal price, List<Tax> taxes) {
        var included = new Charge(round(price), taxes);
        return taxMode == TaxMode.INCLUDED
                ? included
                : new Charge(included.total().add(included.tax()), taxes);
    }

    /** The inverse of {@link #charge}. */
    public BigDecimal price(Charge charge) {
        return taxMode == TaxMode.INCLUDED ? charge.total() : charge.net();
    }

    public List<Tax> taxesOn(BigDecimal price, List<TaxRate> rates) {
        BigDecimal gross = taxMode == TaxMode.INCLUDED
                ? rates.stream().map(TaxRate::rate).reduce(BigDecimal.ONE, BigDecimal::add)
                : BigDecimal.ONE;
        return rates.stream()
                .map(tax -> new Tax(
                        tax.title(),
                        tax.rate(),
                        round(requireNonNullElse(tax.amount(), share(price, tax.rate(), gross))),
                        tax.channelLiable()))
                .toList();
    }

    public BigDecimal share(BigDecimal amount, BigDecimal part, BigDecimal whole) {
        return whole.signum() == 0
                ? round(ZERO)
                : amount.multiply(part).divide(whole, places(currency), RoundingMode.HALF_UP);
    }

    public Charge share(Charge charge, BigDecimal part, BigDecimal whole) {
        List<Tax> taxes = charge.taxes().stream()
                .map(tax -> tax.withAmount(share(tax.amount(), part, whole)))
                .toList();
        return charge(share(price(charge), part, whole), taxes);
    }

    /** Splits an amount in proportion to the weights, losing nothing to rounding. */
    public List<BigDecimal> spread(BigDecimal amount, List<BigDecimal> weights) {
        List<BigDecimal> shares = new ArrayList<>();
        BigDecimal amountLeft = amount;
        BigDecimal weightLeft = weights.stream().reduce(ZERO, BigDecimal::add);
        for (BigDecimal weight : weights) {
            BigDecimal share = share(amountLeft, weight, weightLeft);
            shares.add(share);
            amountLeft = amountLeft.subtract(share);
            weightLeft = weightLeft.subtract(weight);
        }
        return shares;
    }

    public static int places(String code) {
        return switch (code) {
            // Shopify accepts these currencies, for which ISO 4217 gives no number of decimal places.
            case "JEP", "KID", "USDC", "XXX" -> 2;
            default -> Currency.getInstance(code).getDefaultFractionDigits();
        };
    }
}
