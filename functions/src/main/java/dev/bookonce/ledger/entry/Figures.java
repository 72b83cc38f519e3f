package dev.bookonce.ledger.entry;

import java.math.BigDecimal;
import java.util.List;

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
}
