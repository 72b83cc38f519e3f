package dev.bookonce.practice.state;

import static java.math.BigDecimal.ZERO;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An amount after discounts, with the taxes that it includes. */
public record Charge(BigDecimal total, List<Tax> taxes) {
    public static final Charge NOTHING = untaxed(ZERO);

    public static Charge untaxed(BigDecimal total) {
        return new Charge(total, List.of());
    }

    public BigDecimal tax() {
        return taxes.stream().map(Tax::amount).reduce(ZERO, BigDecimal::add);
    }

    public BigDecimal net() {
        return total.subtract(tax());
    }

    public boolean isNothing() {
        return total.signum() == 0
                && taxes.stream().allMatch(tax -> tax.amount().signum() == 0);
    }

    public Charge negate() {
        return new Charge(
                total.negate(),
                taxes.stream().map(tax -> tax.withAmount(tax.amount().negate())).toList());
    }

    public Charge plus(Charge other) {
        Map<List<Object>, Tax> merged = new LinkedHashMap<>();
        Stream.concat(taxes.stream(), other.taxes.stream())
                .forEach(tax -> merged.merge(
                        List.of(tax.title(), tax.rate().stripTrailingZeros()),
                        tax,
                        (first, second) -> first.withAmount(first.amount().add(second.amount()))));
        return new Charge(total.add(other.total), List.copyOf(merged.values()));
    }

    public Charge minus(Charge other) {
        return plus(other.negate());
    }
}
