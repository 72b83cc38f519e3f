package dev.bookonce.ledger.documents;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.Rounding;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Effect;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.money.Money;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The running total of an order's documents. The document that brings it to zero absorbs the rounding of all earlier ones. */
final class RunningTotal {
    private final ExchangeRate rate;
    private final Map<String, TaxTotal> rows = new LinkedHashMap<>();
    private Effect sum;

    RunningTotal(ExchangeRate rate, BookedSoFar booked, TaxPosition position) {
        this.rate = rate;
        position.rows().forEach(row -> rows.put(row.key(), row));
        sum = booked.effect();
    }

    Money total() {
        return customers(sum.total());
    }

    /** What stands at each rate. */
    Stream<TaxTotal> rows() {
        return rows.values().stream();
    }

    /** Adds sales that were booked elsewhere. */
    void carry(Money total, Money tax, List<TaxTotal> breakdown) {
        add(breakdown, add(total, tax));
    }

    /** Adds signed amounts in the customer's currency, and returns them with their worth in the shop's. */
    private Effect add(Money total, Money tax) {
        BigDecimal shopTotal = convert(total, sum.total(), sum.shopTotal());
        BigDecimal shopTax = convert(tax, sum.tax(), sum.shopTax());
        var effect = new Effect(total.writtenIn(rate.currency()), tax.writtenIn(rate.currency()), shopTotal, shopTax);
        sum = sum.plus(effect);
        return effect;
    }

    /** Adds the signed lines as one document, and returns its figures with the signs that its kind shows. */
    Figures add(DocumentKind kind, List<Line> signed) {
        List<Line> lines = kind == DocumentKind.INVOICE
                ? signed
                : signed.stream().map(Line::negated).toList();
        Effect effect = add(customers(Line.sum(signed, Line::total)), customers(Line.sum(signed, Line::tax)));
        List<TaxTotal> breakdown = TaxTotal.netted(signed.stream().flatMap(line -> line.breakdown().stream()));
        List<TaxTotal> stated =
                add(breakdown, effect).stream().map(row -> row.signed(kind)).toList();
        return new Figures(
                rate.currency(),
                Line.sum(lines, Line::net),
                Line.sum(lines, Line::tax),
                Line.sum(lines, Line::total),
                stated.stream().filter(TaxTotal::isTax).toList(),
                stated.stream().filter(row -> !row.isTax()).toList(),
                rate.shopCurrency(),
                kind.signed(effect.shopTax()),
                kind.signed(effect.shopTotal()),
                rate.value(),
                lines);
    }

    /** Adds the signed rows of one document, and returns them with their worth in the shop's currency. */
    private List<TaxTotal> add(List<TaxTotal> signed, Effect effect) {
        // The last document also takes back a cent that rounding has left at a rate which it does not touch.
        BigDecimal zero = Money.ZERO.writtenIn(rate.currency());
        Stream<TaxTotal> leftOver =
                sum.total().signum() == 0 ? rows.values().stream().map(row -> row.of(zero, zero)) : Stream.empty();
        var own = new LinkedHashMap<String, TaxTotal>();
        Stream.concat(signed.stream(), leftOver).forEach(row -> own.putIfAbsent(row.key(), converted(row)));
        List<TaxTotal> worth = Rounding.absorbed(
                TaxTotal.netted(own.values().stream()),
                effect.total().subtract(effect.tax()),
                effect.shopTotal(),
                effect.shopTax(),
                row -> row.net().add(soFar(row).net()).signum() != 0);
        worth.forEach(row -> rows.merge(row.key(), row, TaxTotal::plus));
        return worth;
    }

    private TaxTotal converted(TaxTotal row) {
        TaxTotal soFar = soFar(row);
        return row.worth(
                convert(customers(row.net()), soFar.net(), soFar.netInShopCurrency()),
                convert(customers(row.amount()), soFar.amount(), soFar.amountInShopCurrency()));
    }

    private TaxTotal soFar(TaxTotal row) {
        return rows.getOrDefault(row.key(), row.of(BigDecimal.ZERO, BigDecimal.ZERO));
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
