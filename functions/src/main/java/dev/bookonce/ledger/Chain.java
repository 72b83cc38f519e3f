package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.book.Effect;
import dev.bookonce.ledger.book.Issued;
import dev.bookonce.ledger.entry.DocumentKind;
import dev.bookonce.ledger.entry.Figures;
import dev.bookonce.ledger.entry.Line;
import dev.bookonce.ledger.entry.TaxTotal;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.util.List;

/** The running total of an order's documents. The one that brings it to zero absorbs the rounding of all before it. */
final class Chain {
    private final ExchangeRate rate;
    private Effect sum;

    Chain(ExchangeRate rate, Booked booked) {
        this.rate = rate;
        sum = booked.documents().stream().map(Issued::effect).reduce(Effect.NONE, Effect::plus);
    }

    BigDecimal total() {
        return sum.total();
    }

    /** Adds signed amounts in the customer's currency, and returns them with their worth in the shop's. */
    Effect add(BigDecimal total, BigDecimal tax) {
        var effect = new Effect(
                total, tax, convert(total, sum.total(), sum.shopTotal()), convert(tax, sum.tax(), sum.shopTax()));
        sum = sum.plus(effect);
        return effect;
    }

    /** Adds the signed lines as one document, and states them as that kind does. */
    Figures add(DocumentKind kind, List<Line> signed, String currency) {
        Effect effect = add(Amounts.sum(signed, Line::total), Amounts.sum(signed, Line::tax));
        List<Line> lines = kind == DocumentKind.INVOICE
                ? signed
                : signed.stream().map(Line::negated).toList();
        return new Figures(
                currency,
                Amounts.sum(lines, Line::net),
                kind.signed(effect.tax()),
                kind.signed(effect.total()),
                TaxTotal.byTitleAndRate(lines.stream().flatMap(line -> line.taxes().stream())),
                rate.shopCurrency(),
                Amounts.written(kind.signed(effect.shopTax()), rate.shopCurrency()),
                Amounts.written(kind.signed(effect.shopTotal()), rate.shopCurrency()),
                rate.value(),
                lines);
    }

    private BigDecimal convert(BigDecimal amount, BigDecimal soFar, BigDecimal shopSoFar) {
        return soFar.add(amount).signum() == 0 ? shopSoFar.negate() : rate.convert(amount);
    }
}
