package dev.bookonce.accounting;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.MonthReport.Documents;
import dev.bookonce.contract.api.MonthReport.Gateway;
import dev.bookonce.contract.api.MonthReport.InCurrency;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Adds up the documents and payments of one currency. Credit notes and refunds are negative. */
final class CurrencySums {
    private static final Documents NONE =
            new Documents(0, BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO);

    private final String currency;
    private final String shopCurrency;
    private final Map<String, TaxTotal> taxes = new TreeMap<>();
    private final Map<String, Gateway> gateways = new TreeMap<>();
    private Documents invoices = NONE;
    private Documents creditNotes = NONE;
    private BigDecimal fxDifference = BigDecimal.ZERO;
    private BigDecimal adjustmentTax = BigDecimal.ZERO;

    CurrencySums(String currency, String shopCurrency) {
        this.currency = currency;
        this.shopCurrency = shopCurrency;
    }

    void add(InCurrency soFar) {
        invoices = invoices.plus(soFar.invoices());
        creditNotes = creditNotes.plus(soFar.creditNotes());
        soFar.taxes().forEach(this::add);
        soFar.gateways().forEach(this::add);
        fxDifference = fxDifference.add(soFar.fxDifference());
        adjustmentTax = adjustmentTax.add(soFar.adjustmentTax());
    }

    void add(Document document) {
        DocumentKind kind = document.heading().kind();
        Figures figures = document.figures();
        Documents one = sums(1, figures, kind::signed);
        // A zero sum must still have the currency's decimal places.
        Documents none = sums(0, figures, CurrencySums::zeroLike);
        invoices = invoices.plus(kind == DocumentKind.INVOICE ? one : none);
        creditNotes = creditNotes.plus(kind == DocumentKind.INVOICE ? none : one);
        fxDifference = fxDifference.add(none.shopTotal());
        adjustmentTax = adjustmentTax.add(
                kind.signed(Line.sum(figures.lines(), line -> requireNonNullElse(line.taxShare(), none.tax()))));
        figures.breakdown().forEach(row -> add(row.signed(kind)));
    }

    void add(Payment payment) {
        BigDecimal signed = payment.kind().signed(payment.amount());
        boolean received = payment.kind() == Payment.Kind.PAYMENT;
        add(new Gateway(
                Words.text(payment.gateway()),
                1,
                received ? signed : zeroLike(signed),
                received ? zeroLike(signed) : signed,
                signed));
        fxDifference = fxDifference.add(payment.fxDifference());
    }

    InCurrency sums() {
        return new InCurrency(
                currency,
                shopCurrency,
                invoices,
                creditNotes,
                invoices.plus(creditNotes),
                List.copyOf(taxes.values()),
                List.copyOf(gateways.values()),
                fxDifference,
                adjustmentTax);
    }

    private void add(TaxTotal tax) {
        taxes.merge(tax.key(), tax, TaxTotal::plus);
    }

    private void add(Gateway gateway) {
        gateways.merge(gateway.gateway(), gateway, Gateway::plus);
    }

    private static Documents sums(int count, Figures figures, UnaryOperator<BigDecimal> as) {
        return new Documents(
                count,
                as.apply(figures.net()),
                as.apply(figures.tax()),
                as.apply(figures.total()),
                as.apply(figures.shopTax()),
                as.apply(figures.shopTotal()));
    }

    private static BigDecimal zeroLike(BigDecimal amount) {
        return BigDecimal.ZERO.setScale(amount.scale());
    }
}
