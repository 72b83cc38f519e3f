package dev.bookonce.contract.feed;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The money on a document. */
public record Figures(
        String currency,
        BigDecimal net,
        BigDecimal tax,
        BigDecimal total,
        List<TaxTotal> taxes,
        String shopCurrency,
        BigDecimal shopTax,
        BigDecimal shopTotal,
        BigDecimal exchangeRate,
        List<Line> lines) {

    /** The same figures, stated at an exchange rate of one. */
    public Figures atPar() {
        return new Figures(currency, net, tax, total, taxes, shopCurrency, shopTax, shopTotal, BigDecimal.ONE, lines);
    }

    /** As a tax return wants them: with what was sold untaxed as a row of its own. */
    public List<TaxTotal> taxesAndUntaxed() {
        Optional<TaxTotal> untaxed = lines.stream()
                .filter(line -> line.taxes().isEmpty())
                .map(Line::net)
                .reduce(BigDecimal::add)
                .filter(sum -> sum.signum() != 0)
                .map(sum -> new TaxTotal("No tax", null, sum, BigDecimal.ZERO.setScale(sum.scale())));
        return Stream.concat(taxes.stream(), untaxed.stream()).toList();
    }
}
