package dev.bookonce.contract.feed;

import dev.bookonce.support.Digest;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tax of one title and rate.
 *
 * @param rate a fraction: 0.19 for 19%
 * @param net the amount that it was charged on
 */
public record TaxTotal(String title, @Nullable BigDecimal rate, BigDecimal net, BigDecimal amount) {

    public static List<TaxTotal> byTitleAndRate(Stream<TaxTotal> taxes) {
        var merged = new LinkedHashMap<String, TaxTotal>();
        taxes.forEach(tax -> merged.merge(Digest.of(tax.title, tax.rate), tax, TaxTotal::plus));
        return merged.values().stream()
                .filter(tax -> tax.amount.signum() != 0 || tax.net.signum() != 0)
                .toList();
    }

    public TaxTotal plus(TaxTotal other) {
        return new TaxTotal(title, rate, net.add(other.net), amount.add(other.amount));
    }

    TaxTotal negated() {
        return new TaxTotal(title, rate, net.negate(), amount.negate());
    }
}
