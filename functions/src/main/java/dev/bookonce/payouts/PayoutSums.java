package dev.bookonce.payouts;

import static java.util.Objects.requireNonNullElseGet;

import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.storefront.PayoutSource.Listed;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.Period;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up a payout's transactions into the lines of its entry. It does no I/O. */
final class PayoutSums {
    /** A line is dated no earlier than this before its payout, so that one entry bears on a bounded number of months. */
    private static final Period LONGEST_DELAY = Period.ofYears(1);

    private final Listed payout;
    private final PayoutBooks books;
    private final Optional<BigDecimal> rate;
    private final LocalDate earliest;
    private final Map<List<?>, Payout.Line> lines = new HashMap<>();

    /** @param firstDay that of {@code bookFrom}; the books have no earlier one */
    PayoutSums(Listed payout, PayoutBooks books, Optional<BigDecimal> rate, LocalDate firstDay) {
        this.payout = payout;
        this.books = books;
        this.rate = rate;
        earliest = Bounds.max(firstDay, payout.date().minus(LONGEST_DELAY));
    }

    /** The same payout with one line for all its money, as that goes back to Shopify Payments or out again. */
    static Payout transferAlone(Payout entry) {
        return entry.with(List.of(returnedMoney(entry.date(), entry.amount(), entry.shopAmount(), entry.payoutId())));
    }

    /** The same transactions, with their money left at Shopify Payments. */
    static Payout withoutTransfer(Payout entry) {
        return entry.with(Stream.concat(
                        entry.lines().stream(),
                        transferAlone(entry).lines().stream().map(Payout.Line::negated))
                .toList());
    }

    /** The same for a failed payout whose money has been booked as coming again, before the books had the payout itself. */
    static Payout paidAgainAlready(Payout entry) {
        return entry.with(Stream.concat(
                        withoutTransfer(entry).lines().stream(),
                        Stream.of(
                                transferAlone(entry).lines().get(0),
                                returnedMoney(entry.date(), entry.amount(), entry.shopAmount(), null)
                                        .negated()))
                .toList());
    }

    static BigDecimal converted(BigDecimal amount, BigDecimal rate, String currency, String shopCurrency) {
        return new ExchangeRate(rate, currency, shopCurrency)
                .convert(new Money(amount, currency))
                .writtenIn(shopCurrency);
    }

    void add(PayoutItem item) {
        Movement moved = item.moved();
        LocalDate day =
                item.isReturnedMoney() ? payout.date() : Bounds.min(payout.date(), Bounds.max(earliest, moved.date()));
        BigDecimal none = Money.ZERO.writtenIn(payout.shopCurrency());
        BigDecimal worth = worth(item, item.amount());
        if (item.isReturnedMoney()) {
            merge(returnedMoney(day, item.amount(), worth, item.failedPayout()));
        } else {
            merge(new Payout.Line(
                    day,
                    day,
                    moved.kind(),
                    moved.kind() == Payout.Kind.OTHER ? moved.type() : null,
                    item.gateway(),
                    1,
                    item.amount(),
                    worth,
                    item.payment() == null
                            ? none
                            : worth.subtract(item.payment().worth()),
                    requireNonNullElseGet(moved.account(), () -> Account.ofGateway(item.gateway()))
                            .name(),
                    null));
        }
        BigDecimal fee = item.fee().negate();
        merge(new Payout.Line(
                day,
                day,
                Payout.Kind.FEE,
                null,
                Payment.SHOPIFY_PAYMENTS,
                1,
                fee,
                worth(item, fee),
                none,
                Account.PAYMENT_FEES.name(),
                null));
    }

    Payout entry() {
        String currency = payout.net().currency();
        List<Payout.Line> sorted = lines.values().stream()
                // Returned money is converted as one sum, so that no cent of rounding stays in the clearing account.
                .map(line -> line.failedPayoutId() == null
                        ? line
                        : line.withShopAmount(worthOfReturned(line.failedPayoutId(), line.amount())))
                .sorted(Comparator.comparing(Payout.Line::date)
                        .thenComparing(Payout.Line::kind)
                        .thenComparing(line -> Words.text(line.name()))
                        .thenComparing(Payout.Line::gateway)
                        .thenComparing(line -> Words.text(line.failedPayoutId())))
                .toList();
        return new Payout(
                        payout.id(),
                        payout.date(),
                        payout.date(),
                        currency,
                        Money.ZERO.writtenIn(currency),
                        payout.shopCurrency(),
                        Money.ZERO.writtenIn(payout.shopCurrency()),
                        payout.reference(),
                        Account.ofBank(currency, payout.shopCurrency()).name(),
                        List.of())
                .with(sorted);
    }

    private static Payout.Line returnedMoney(
            LocalDate day, BigDecimal amount, BigDecimal worth, @Nullable String failedPayout) {
        return new Payout.Line(
                day,
                day,
                Payout.Kind.OTHER,
                Payout.RETURNED_MONEY,
                Payment.SHOPIFY_PAYMENTS,
                1,
                amount,
                worth,
                BigDecimal.ZERO.setScale(worth.scale()),
                Account.SHOPIFY_PAYMENTS.name(),
                failedPayout);
    }

    private void merge(Payout.Line line) {
        if (line.amount().signum() != 0) {
            lines.merge(
                    Arrays.asList(line.date(), line.kind(), line.name(), line.gateway(), line.failedPayoutId()),
                    line,
                    Payout.Line::plus);
        }
    }

    private BigDecimal worth(PayoutItem item, BigDecimal amount) {
        return item.failedPayout() != null
                ? worthOfReturned(item.failedPayout(), amount)
                : converted(
                        amount,
                        Optional.ofNullable(item.rate()).or(() -> rate).orElseThrow(),
                        payout.net().currency(),
                        payout.shopCurrency());
    }

    /** The books lack it only if another worker has read the payout again meanwhile, and then this entry is refused. */
    private BigDecimal worthOfReturned(String failedPayout, BigDecimal amount) {
        return books.returnedOf(failedPayout)
                .map(money -> money.worthOf(amount))
                .orElse(amount);
    }
}
