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
        List<Line> lines) {}
