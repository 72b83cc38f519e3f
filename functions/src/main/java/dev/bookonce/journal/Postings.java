package dev.bookonce.journal;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Postings that are being gathered. Each amount goes from one account to another, so they always balance. */
final class Postings {
    private record Key(Target target, @Nullable String memo) {}

    private final Map<Key, BigDecimal> amounts = new LinkedHashMap<>();

    /** A negative amount goes the other way. */
    Postings post(Account debit, Account credit, BigDecimal amount) {
        return post(debit, Target.of(credit), amount, null);
    }

    /** @param memo for the account that is credited */
    Postings post(Account debit, Target credit, BigDecimal amount, @Nullable String memo) {
        amounts.merge(new Key(Target.of(debit), null), amount, BigDecimal::add);
        amounts.merge(new Key(credit, memo), amount.negate(), BigDecimal::add);
        return this;
    }

    /** Visits each target whose sum is not zero. */
    void forEach(BiConsumer<Target, BigDecimal> action) {
        amounts.entrySet().stream()
                .filter(sum -> sum.getValue().signum() != 0)
                .forEach(sum -> action.accept(sum.getKey().target(), sum.getValue()));
    }

    /** One posting for each account and name whose sum is not zero. */
    List<JournalEntry.Posting> named(AccountNames names) {
        var named = new LinkedHashMap<List<?>, JournalEntry.Posting>();
        amounts.forEach((key, amount) -> {
            var posting = new JournalEntry.Posting(
                    key.target().named(names), key.target().account(), amount, key.memo());
            named.merge(posting.key(), posting, JournalEntry.Posting::plus);
        });
        return named.values().stream()
                .filter(posting -> posting.amount().signum() != 0)
                .toList();
    }
}
