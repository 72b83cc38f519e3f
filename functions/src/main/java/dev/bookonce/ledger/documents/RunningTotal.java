package dev.bookonce.ledger.documents;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Effect;
import dev.bookonce.ledger.booked.Issued;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.money.Money;
import java.math.BigDecimal;
import java.util.List;

/** The running total of an order's documents. The one that brings it to zero absorbs the rounding of all before it. */
final class RunningTotal {
    private final ExchangeRate rate;
    private Effect sum;

    RunningTotal(ExchangeRate rate, BookedSoFar booked) {
        this.rate = rate;
        sum = booked.documents().stream().map(Issued::effect).reduce(Effect.NONE, Effect::plus);
    }

    Money total() {
        return customers(sum.total());
    }

    /** Adds signed amounts in the customer's currency, and returns them with their worth in the shop's. */
    Effect add(Money total, Money tax) {
        var effect = new Effect(
                total.writtenIn(rate.currency()),
                tax.writtenIn(rate.currency()),
                convert(total, sum.total(), sum.shopTotal()),
                convert(tax, sum.tax(), sum.shopTax()));
        sum = sum.plus(effect);
        return effect;
    }

    /** Adds the signed lines as one document, and states them as that kind does. */
    Figures add(DocumentKind kind, List<Line> signed) {
        List<Line> lines = kind == DocumentKind.INVOICE
                ? signed
                : signed.stream().map(Line::negated).toList();
        Effect effect = add(customers(Line.sum(signed, Line::total)), customers(Line.sum(signed, Line::tax)));
        return new Figures(
                rate.currency(),
                Line.sum(lines, Line::net),
                Line.sum(lines, Line::tax),
                Line.sum(lines, Line::total),
                TaxTotal.byTitleAndRate(lines.stream().flatMap(line -> line.taxes().stream())),
                rate.shopCurrency(),
                kind.signed(effect.shopTax()),
                kind.signed(effect.shopTotal()),
                rate.value(),
                lines);
    }

    private BigDecimal convert(Money amount, BigDecimal soFar, BigDecimal shopSoFar) {
        Money worth = customers(soFar).add(amount).signum() == 0
                ? new Money(shopSoFar.negate(), rate.shopCurrency())
                : rate.convert(amount);
        return worth.writtenIn(rate.shopCurrency());
    }

    private Money customers(BigDecimal amount) {
        return new Money(amount, rate.currency());
    }
}
