package dev.bookonce.payouts;

import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.shopify.admin.ShopifyPayments;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.Period;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds up a payout's transactions. It does no I/O. */
final class PayoutSums {
    /** A line is dated no earlier than this before its payout, so that one entry bears on a bounded number of months. */
    private static final Period LONGEST_DELAY = Period.ofYears(1);

    private final String currency;
    private final String shopCurrency;
    private final List<PayoutItem> items;
    private final Optional<ExchangeRate> rate;

    PayoutSums(String currency, String shopCurrency, List<PayoutItem> items) {
        this.currency = currency;
        this.shopCurrency = shopCurrency;
        this.items = items;
        rate = (currency.equals(shopCurrency) ? Optional.of(BigDecimal.ONE) : rateOfItsPayments())
                .map(value -> new ExchangeRate(value, currency, shopCurrency));
    }

    /** Why it cannot be booked as it stands. */
    Optional<String> obstacle(Money net) {
        var sum = new Money(sum(items.stream().map(PayoutItem::net)), currency);
        if (!Money.same(sum, net)) {
            return Optional.of("Its transactions come to " + sum.namedIn(currency) + ", and the payout to "
                    + net.namedIn(currency) + ".");
        }
        // The failed payout is reversed here, so to take its money for income would count it twice.
        if (items.stream().anyMatch(item -> item.type().startsWith("TRANSFER"))) {
            return Optional.of("It carries the money of another payout, and not that one's transactions.");
        }
        return rate.isPresent()
                ? Optional.empty()
                : Optional.of("It is in " + currency + ", and has no booked payment to tell its worth in "
                        + shopCurrency + ".");
    }

    /** @param firstDay that of {@code bookFrom}; the books have no earlier one */
    Payout entry(ShopifyPayments.Listed payout, LocalDate firstDay) {
        LocalDate date = payout.date();
        LocalDate earliest = Collections.max(List.of(firstDay, date.minus(LONGEST_DELAY)));
        var lines = new HashMap<List<?>, Payout.Line>();
        for (PayoutItem item : items) {
            LocalDate day = Collections.min(List.of(date, Collections.max(List.of(earliest, item.date()))));
            linesOf(item, day)
                    .forEach(line -> lines.merge(
                            Arrays.asList(day, line.kind(), line.name(), line.gateway()), line, Payout.Line::plus));
        }
        List<Payout.Line> sorted = lines.values().stream()
                .sorted(Comparator.comparing(Payout.Line::date)
                        .thenComparing(Payout.Line::kind)
                        .thenComparing(line -> Words.text(line.name()))
                        .thenComparing(Payout.Line::gateway))
                .toList();
        return new Payout(
                payout.id(),
                date,
                date,
                currency,
                payout.net().writtenIn(currency),
                shopCurrency,
                written(sum(sorted.stream().map(Payout.Line::shopAmount))),
                payout.reference(),
                sorted);
    }

    /** The payments and refunds that it takes out of the clearing account. */
    Stream<ClearedPayment> cleared() {
        return items.stream()
                .filter(item -> item.kind().isPayment())
                .map(item -> new ClearedPayment(
                        Words.text(item.transactionId()),
                        item.orderId(),
                        item.orderName(),
                        item.gateway(),
                        item.payment() == null ? item.date() : item.payment().happenedOn(),
                        item.payment() == null
                                ? converted(item.amount())
                                : item.payment().worth(),
                        item.isUnmatched()));
    }

    private Stream<Payout.Line> linesOf(PayoutItem item, LocalDate day) {
        BigDecimal worth = converted(item.amount());
        BigDecimal none = written(BigDecimal.ZERO);
        BigDecimal fee = item.net().subtract(item.amount());
        return Stream.of(
                        new Payout.Line(
                                day,
                                day,
                                item.kind(),
                                item.kind() == Payout.Kind.OTHER ? item.type() : null,
                                item.gateway(),
                                1,
                                item.amount(),
                                worth,
                                item.payment() == null
                                        ? none
                                        : worth.subtract(item.payment().worth())),
                        new Payout.Line(
                                day,
                                day,
                                Payout.Kind.FEE,
                                null,
                                Payment.SHOPIFY_PAYMENTS,
                                1,
                                fee,
                                converted(fee),
                                none))
                .filter(line -> line.amount().signum() != 0);
    }

    /** Shopify states no rate for a payout in another currency, so it is the one at which its payments were booked. */
    private Optional<BigDecimal> rateOfItsPayments() {
        BigDecimal paid = sum(items.stream()
                .filter(item -> item.payment() != null)
                .map(item -> item.amount().abs()));
        BigDecimal booked = sum(items.stream()
                .flatMap(item -> Stream.ofNullable(item.payment()))
                .map(payment -> payment.worth().abs()));
        return paid.signum() == 0 ? Optional.empty() : Optional.of(booked.divide(paid, MathContext.DECIMAL64));
    }

    private BigDecimal converted(BigDecimal amount) {
        return rate.orElseThrow().convert(new Money(amount, currency)).writtenIn(shopCurrency);
    }

    private BigDecimal written(BigDecimal amount) {
        return new Money(amount, shopCurrency).writtenIn(shopCurrency);
    }

    private static BigDecimal sum(Stream<BigDecimal> amounts) {
        return amounts.reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
