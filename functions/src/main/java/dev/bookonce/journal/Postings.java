package dev.bookonce.journal;

import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Postings that are being gathered. Each amount goes from one account to another, so they always balance. */
final class Postings {
    private record Target(Account account, @Nullable String memo) {}

    private final Map<Target, BigDecimal> amounts = new LinkedHashMap<>();

    /** A negative amount goes the other way. */
    Postings post(Account debit, Account credit, BigDecimal amount) {
        return post(debit, credit, amount, null);
    }

    /** @param memo for the account that is credited */
    Postings post(Account debit, Account credit, BigDecimal amount, @Nullable String memo) {
        amounts.merge(new Target(debit, null), amount, BigDecimal::add);
        amounts.merge(new Target(credit, memo), amount.negate(), BigDecimal::add);
        return this;
    }

    /** One for each account that anything is left on. */
    List<JournalEntry.Posting> named(AccountNames names) {
        return amounts.entrySet().stream()
                .filter(sum -> sum.getValue().signum() != 0)
                .map(sum -> new JournalEntry.Posting(
                        names.of(sum.getKey().account()),
                        sum.getKey().account(),
                        sum.getValue(),
                        sum.getKey().memo()))
                .toList();
    }
}
