package dev.bookonce.journal;

import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.contract.settings.RevenueKey;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * An account, as far as a shop's names can tell its postings apart.
 *
 * @param sale null unless it is one of revenue, and the document has classes
 */
public record Target(Account account, @Nullable RevenueKey sale) implements Comparable<Target> {
    public static Target of(Account account) {
        return new Target(account, null);
    }

    public String named(AccountNames names) {
        return names.of(account, sale);
    }

    @Override
    public int compareTo(Target other) {
        return Comparator.comparing(Target::account)
                .thenComparing(target -> target.sale == null ? "" : target.sale.text())
                .compare(this, other);
    }
}
