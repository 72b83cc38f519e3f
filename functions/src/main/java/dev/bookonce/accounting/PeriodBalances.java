package dev.bookonce.accounting;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.accounting.AccountSums.Sum;
import dev.bookonce.contract.api.Balances;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.api.Proof;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.feed.StatementDay;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.feed.Days;
import dev.bookonce.journal.Journal;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds up what a period does to the balances, and checks each against its list. */
final class PeriodBalances {
    private static final List<Integer> AGES = List.of(30, 60, 90);
    private static final List<Account> CHECKED =
            List.of(Account.RECEIVABLE, Account.CLEARING, Account.BANK, Account.GIFT_CARDS, Account.STORE_CREDIT);

    /**
     * The state that is saved between two requests.
     *
     * @param giftCards cards sold are credits and cards spent are debits, each net of refunds
     */
    record Saved(List<Sum> movements, List<Balances.PaidOut> payouts, List<Sum> giftCards) {
        static final Saved NOTHING = new Saved(List.of(), List.of(), List.of());
    }

    private final Days days;
    private final AccountSums movements;
    private final List<Balances.PaidOut> payouts;

    private final AccountSums giftCards;

    PeriodBalances(Days days, Saved soFar) {
        this.days = days;
        movements = new AccountSums(soFar.movements());
        payouts = new ArrayList<>(soFar.payouts());

        giftCards = new AccountSums(soFar.giftCards());
    }

    Saved saved() {
        return new Saved(movements.all(), payouts, giftCards.all());
    }

    void add(ReadEntry read) {
        FeedEntry entry = read.entry();
        Document document = read.document();
        Payment payment = read.payment();
        movements.add(read, days);
        if (entry.type().isOfAPayout() && days.has(entry.date())) {
            Payout payout = entry.payout();

            payouts.add(new Balances.PaidOut(
                    payout.payoutId(),
                    payout.date(),
                    payout.happenedOn(),
                    entry.type() == EntryType.PAYOUT_REVERSED || payout.hadFailed(),
                    payout.reference(),
                    payout.currency(),
                    payout.amount(),
                    payout.shopCurrency(),
                    payout.shopAmount(),
                    Journal.bankOf(payout),
                    null));
        } else if (entry.type() == EntryType.STATEMENT) {
            addTransfers(entry.statement());
        } else if (document != null) {
            addGiftCards(document.figures().shopCurrency(), OpenItems.giftCardsSold(document), BigDecimal.ZERO);
        } else if (payment != null && Account.of(payment).equals(Account.GIFT_CARDS)) {
            addGiftCards(payment.shopCurrency(), BigDecimal.ZERO, payment.moved());
        }
    }

    /** @param closing the balances at the end of the period; {@code items} are the open items at that time */
    Balances balances(
            AccountSums closing, ItemSums items, LocalDate agesAsOf, AccountNames names, PeriodStanding standing) {
        Function<Sum, List<?>> byName =
                sum -> List.of(sum.currency(), sum.account(), sum.target().named(names));
        var groups = closing.all().stream().collect(groupingBy(byName, LinkedHashMap::new, Collectors.toList()));
        List<Balances.OfAccount> trialBalance = groups.values().stream()
                .map(sums -> row(sums, names, standing.proofOf(sums.get(0).account(), items)))
                .filter(row ->
                        Stream.of(row.opening(), row.debits(), row.credits()).anyMatch(figure -> figure.signum() != 0))
                .toList();
        List<Balances.GiftCards> cards = trialBalance.stream()
                .filter(row -> row.ownAccount().equals(Account.GIFT_CARDS))
                .map(row -> giftCards(row.currency(), items))
                .toList();
        List<OpenItem> oldest =
                items.oldest().stream().map(item -> item.asOf(agesAsOf)).toList();
        return new Balances(
                trialBalance, checks(closing, items, standing), ageing(items, agesAsOf), oldest, payouts, cards);
    }

    /** The parts of one transfer can be in several entries. */
    private void addTransfers(StatementDay day) {
        for (Payout.Line line : day.lines()) {
            if (line.kind() == Payout.Kind.TRANSFER) {
                var part = new Balances.PaidOut(
                        Words.text(line.name()),
                        day.date(),
                        day.happenedOn(),
                        false,
                        null,
                        day.currency(),
                        line.amount().negate(),
                        day.shopCurrency(),
                        line.shopAmount().negate(),
                        new Account(requireNonNull(line.account())),
                        day.gateway());
                int earlier = IntStream.range(0, payouts.size())
                        .filter(i -> payouts.get(i).isAlso(part))
                        .findFirst()
                        .orElse(-1);
                if (earlier < 0) {
                    payouts.add(part);
                } else {
                    payouts.set(earlier, payouts.get(earlier).plus(part));
                }
            }
        }
    }

    private void addGiftCards(String currency, BigDecimal sold, BigDecimal spent) {
        BigDecimal zero = Money.ZERO.writtenIn(currency);
        giftCards.add(new Sum(Account.GIFT_CARDS, null, currency, zero.add(spent), zero.add(sold)));
    }

    /** @param sums the sums of one account that share one of the shop's account names */
    private Balances.OfAccount row(List<Sum> sums, AccountNames names, Proof proof) {
        Sum closing = sums.stream().reduce(Sum::plus).orElseThrow();
        Sum moved = sums.stream()
                .map(sum -> movements.of(sum.target(), sum.currency()))
                .reduce(Sum::plus)
                .orElseThrow();
        BigDecimal end = closing.balance();
        BigDecimal start = end.subtract(moved.balance());
        String name = closing.target().named(names);
        return new Balances.OfAccount(
                name, closing.account(), closing.currency(), start, moved.debits(), moved.credits(), end, proof);
    }

    private Balances.GiftCards giftCards(String currency, ItemSums items) {
        Sum moved = giftCards.of(Account.GIFT_CARDS, currency);
        BigDecimal outstanding = items.groups().stream()
                .filter(item -> item.account().equals(Account.GIFT_CARDS)
                        && item.currency().equals(currency))
                .map(ItemSums.Group::amount)
                .reduce(Money.ZERO.writtenIn(currency), BigDecimal::subtract);
        return new Balances.GiftCards(
                currency, outstanding.add(moved.balance()), moved.credits(), moved.debits(), outstanding);
    }

    /** An account is checked if it has postings or listed items. */
    private List<Balances.Check> checks(AccountSums closing, ItemSums items, PeriodStanding standing) {
        var listed = new AccountSums(List.of());
        var lines = new HashMap<List<?>, Long>();
        BiConsumer<Sum, Long> list = (sum, count) -> {
            listed.add(sum);
            lines.merge(List.of(sum.account(), sum.currency()), count, Long::sum);
        };
        items.groups()
                .forEach(
                        group -> list.accept(Sum.of(group.account(), group.currency(), group.amount()), group.count()));
        payouts.forEach(
                payout -> list.accept(Sum.of(payout.ownAccount(), payout.shopCurrency(), payout.shopAmount()), 1L));
        var either = new AccountSums(listed.all());
        closing.all().stream()
                .filter(sum -> CHECKED.stream().anyMatch(sum.account()::isWithin))
                .forEach(either::add);
        return either.all().stream()
                .map(sum -> new Balances.Check(
                        sum.account(),
                        sum.currency(),
                        (sum.account().isWithin(Account.BANK) ? movements : closing)
                                .of(sum.account(), sum.currency())
                                .balance(),
                        listed.of(sum.account(), sum.currency()).balance(),
                        lines.getOrDefault(List.of(sum.account(), sum.currency()), 0L),
                        standing.proofOf(sum.account(), items)))
                .toList();
    }

    private static List<Balances.Aged> ageing(ItemSums items, LocalDate day) {
        var aged = new TreeMap<String, Balances.Aged>();
        items.groups().stream()
                .filter(item -> item.kind() == OpenItem.Kind.ORDER)
                .forEach(item -> {
                    int passed = (int) AGES.stream()
                            .filter(age -> OpenItem.ageOn(day, item.since()) > age)
                            .count();
                    String span = passed == AGES.size()
                            ? "over " + AGES.get(passed - 1)
                            : (passed == 0 ? 0 : AGES.get(passed - 1) + 1) + "-" + AGES.get(passed);
                    aged.merge(
                            item.currency() + passed,
                            new Balances.Aged(span, item.currency(), item.count(), item.amount()),
                            (one, more) -> new Balances.Aged(
                                    span,
                                    one.currency(),
                                    one.orders() + more.orders(),
                                    one.amount().add(more.amount())));
                });
        return List.copyOf(aged.values());
    }
}
