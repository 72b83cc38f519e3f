package dev.bookonce.accounting;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.RevenueKey;
import dev.bookonce.feed.Days;
import dev.bookonce.journal.Journal;
import dev.bookonce.journal.Target;
import dev.bookonce.ledger.money.Money;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The debits and the credits of each account, in each currency that the shop has had. */
final class AccountSums {
    /**
     * Both amounts are positive.
     *
     * @param sale the {@link Target}'s revenue key, kept so that the shop can name its revenue accounts at any time
     */
    record Sum(
            Account account,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            RevenueKey sale,

            String currency,
            BigDecimal debits,
            BigDecimal credits) {
        static Sum of(Account account, String currency, BigDecimal amount) {
            return of(Target.of(account), currency, amount);
        }

        static Sum of(Target target, String currency, BigDecimal amount) {
            BigDecimal zero = BigDecimal.ZERO.setScale(amount.scale());
            return new Sum(
                    target.account(),
                    target.sale(),
                    currency,
                    amount.max(zero),
                    amount.negate().max(zero));
        }

        Target target() {
            return new Target(account, sale);
        }

        BigDecimal balance() {
            return debits.subtract(credits);
        }

        Sum plus(Sum more) {
            return new Sum(account, sale, currency, debits.add(more.debits), credits.add(more.credits));
        }
    }

    private record Key(Target target, String currency) {}

    private final Map<Key, Sum> sums = new HashMap<>();

    AccountSums(List<Sum> soFar) {
        soFar.forEach(this::add);
    }

    /** @param days only postings on these days are added */
    void add(ReadEntry entry, Days days) {
        for (Journal.Posted posted : entry.postings()) {
            if (days.has(posted.date())) {
                add(Sum.of(posted.target(), posted.currency(), posted.amount()));
            }
        }
    }

    void add(Sum more) {
        sums.merge(new Key(more.target(), more.currency()), more, Sum::plus);
    }

    Sum of(Account account, String currency) {
        return of(Target.of(account), currency);
    }

    Sum of(Target target, String currency) {
        return sums.getOrDefault(new Key(target, currency), Sum.of(target, currency, Money.ZERO.writtenIn(currency)));
    }

    /** In the order of a trial balance. */
    List<Sum> all() {
        return sums.values().stream()
                .sorted(Comparator.comparing(Sum::currency).thenComparing(Sum::target))
                .toList();
    }
}
