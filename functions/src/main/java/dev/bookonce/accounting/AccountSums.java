package dev.bookonce.accounting;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.feed.Days;
import dev.bookonce.journal.Journal;
import dev.bookonce.ledger.money.Money;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The debits and the credits of each account, in each currency that the shop has had. */
final class AccountSums {
    /** Both are positive. */
    record Sum(Account account, String currency, BigDecimal debits, BigDecimal credits) {
        static Sum of(Account account, String currency, BigDecimal amount) {
            BigDecimal zero = BigDecimal.ZERO.setScale(amount.scale());
            return new Sum(account, currency, amount.max(zero), amount.negate().max(zero));
        }

        BigDecimal balance() {
            return debits.subtract(credits);
        }

        Sum plus(Sum more) {
            return new Sum(account, currency, debits.add(more.debits), credits.add(more.credits));
        }
    }

    private static final Journal JOURNAL = new Journal(AccountNames.NONE);

    private final Map<String, Sum> sums = new HashMap<>();

    AccountSums(List<Sum> soFar) {
        soFar.forEach(this::add);
    }

    /** @param days those of the entry's that are to be taken in */
    void add(FeedEntry entry, Days days) {
        JOURNAL.of(entry).stream()
                .filter(posted -> days.has(posted.date()))
                .forEach(posted -> posted.postings()
                        .forEach(posting -> add(Sum.of(posting.ownAccount(), posted.currency(), posting.amount()))));
    }

    void add(Sum more) {
        sums.merge(more.account() + " " + more.currency(), more, Sum::plus);
    }

    Sum of(Account account, String currency) {
        return sums.getOrDefault(account + " " + currency, Sum.of(account, currency, Money.ZERO.writtenIn(currency)));
    }

    /** In the order of a trial balance. */
    List<Sum> all() {
        return sums.values().stream()
                .sorted(Comparator.comparing(Sum::currency).thenComparing(Sum::account))
                .toList();
    }
}
