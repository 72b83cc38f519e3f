package dev.bookonce.contract.feed;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The money on a document.
 *
 * @param untaxed what of the net bears no tax, and why; null on a document of format 1
 */
public record Figures(
        String currency,
        BigDecimal net,
        BigDecimal tax,
        BigDecimal total,
        List<TaxTotal> taxes,
        @Nullable List<TaxTotal> untaxed,
        String shopCurrency,
        BigDecimal shopTax,
        BigDecimal shopTotal,
        BigDecimal exchangeRate,
        List<Line> lines) {
    /** The same figures, stated at an exchange rate of one. */
    public Figures atPar() {
        return new Figures(
                currency, net, tax, total, taxes, untaxed, shopCurrency, shopTax, shopTotal, BigDecimal.ONE, lines);
    }

    /** As a tax return wants them: its taxes and then what bears none, each in both currencies. */
    public List<TaxTotal> breakdown() {
        if (untaxed != null) {
            return Stream.concat(taxes.stream(), untaxed.stream()).toList();
        }
        List<TaxTotal> converted = TaxTotal.netted(Stream.concat(
                        taxes.stream(),
                        lines.stream()
                                .flatMap(line -> line.breakdown().stream())
                                .filter(row -> !row.isTax())))
                .stream()
                .map(row -> row.worth(converted(row.net()), converted(row.amount())))
                .toList();
        return Rounding.absorbed(converted, net, shopTotal, shopTax, row -> true);
    }

    /** At the document's rate, and rounded. */
    public BigDecimal converted(BigDecimal amount) {
        return amount.multiply(exchangeRate).setScale(shopTotal.scale(), RoundingMode.HALF_UP);
    }
}
