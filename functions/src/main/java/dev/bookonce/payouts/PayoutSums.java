package dev.bookonce.payouts;

import static java.util.Objects.requireNonNullElseGet;

import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.storefront.PayoutSource.Listed;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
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
import org.jspecify.annotations.Nullable;

/** Adds up a payout's transactions into the lines of its entry. It does no I/O. */
final class PayoutSums {
    /** A line is dated at most this long before its payout, so that one entry affects a bounded number of months. */
    private static final Period LONGEST_DELAY = Period.ofYears(1);

    private final Listed payout;
    private final PayoutBooks books;
    private final Optional<BigDecimal> rate;
    private final LocalDate earliest;
    private final Map<List<?>, Payout.Line> lines = new HashMap<>();

    /** @param firstDay the day of {@code bookFrom}, which is the first day of the books */
    PayoutSums(Listed payout, PayoutBooks books, Optional<BigDecimal> rate, LocalDate firstDay) {
        this.payout = payout;
        this.books = books;
        this.rate = rate;
        earliest = Bounds.max(firstDay, payout.date().minus(LONGEST_DELAY));
    }

    /** The payout as a single line that moves all its money, back to Shopify Payments or out again. */
    static Payout transferAlone(Payout entry) {
        return entry.with(List.of(allItsMoney(entry, entry.payoutId())));
    }

    /** The payout's transactions, with their money left at Shopify Payments. */
    static Payout withoutTransfer(Payout entry) {
        return entry.with(
                Lists.plus(entry.lines(), allItsMoney(entry, entry.payoutId()).negated()));
    }

    /** Like {@link #withoutTransfer}, for a failed payout whose money was booked as paid again before the payout itself was. */
    static Payout paidAgainAlready(Payout entry) {
        List<Payout.Line> paidAgain = List.of(
                allItsMoney(entry, entry.payoutId()), allItsMoney(entry, null).negated());
        return entry.with(Lists.joined(withoutTransfer(entry).lines(), paidAgain));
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
            String name = moved.kind() == Payout.Kind.OTHER ? moved.type() : null;
            BigDecimal difference = item.payment() == null
                    ? none
                    : worth.subtract(item.payment().worth());
            String account = requireNonNullElseGet(moved.account(), () -> Account.ofGateway(item.gateway()))
                    .name();
            merge(new Payout.Line(
                    day, day, moved.kind(), name, item.gateway(), 1, item.amount(), worth, difference, account, null));
        }
        BigDecimal fee = item.fee().negate();
        String fees = Account.PAYMENT_FEES.name();
        merge(new Payout.Line(
                day, day, Payout.Kind.FEE, null, Payment.SHOPIFY_PAYMENTS, 1, fee, worth(item, fee), none, fees, null));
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
        String home = payout.shopCurrency();
        LocalDate day = payout.date();
        BigDecimal zero = Money.ZERO.writtenIn(currency);
        BigDecimal shopZero = Money.ZERO.writtenIn(home);
        String bank = Account.ofBank(currency, home).name();
        return new Payout(payout.id(), day, day, currency, zero, home, shopZero, payout.reference(), bank, List.of())
                .with(sorted);
    }

    private static Payout.Line allItsMoney(Payout entry, @Nullable String failedPayout) {
        return returnedMoney(entry.date(), entry.amount(), entry.shopAmount(), failedPayout);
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
            List<?> key = Arrays.asList(line.date(), line.kind(), line.name(), line.gateway(), line.failedPayoutId());
            lines.merge(key, line, Payout.Line::plus);
        }
    }

    private BigDecimal worth(PayoutItem item, BigDecimal amount) {
        if (item.failedPayout() != null) {
            return worthOfReturned(item.failedPayout(), amount);
        }
        BigDecimal itsRate = requireNonNullElseGet(item.rate(), rate::orElseThrow);
        return converted(amount, itsRate, payout.net().currency(), payout.shopCurrency());
    }

    /** The books lack the failed payout only if another worker has reread this payout, and then this entry is refused. */
    private BigDecimal worthOfReturned(String failedPayout, BigDecimal amount) {
        return books.returnedOf(failedPayout)
                .map(money -> money.worthOf(amount))
                .orElse(amount);
    }
}
