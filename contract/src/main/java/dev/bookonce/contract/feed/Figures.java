package dev.bookonce.contract.feed;

import dev.bookonce.support.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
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
@RecordBuilder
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
        List<Line> lines)
        implements FiguresBuilder.With {
    /** The same figures, stated at an exchange rate of one. */
    public Figures atPar() {
        return withExchangeRate(BigDecimal.ONE);
    }

    /** The rows for a tax return: the taxes and then the untaxed amounts, each in both currencies. */
    public List<TaxTotal> breakdown() {
        if (untaxed != null) {
            return Lists.joined(taxes, untaxed);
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
