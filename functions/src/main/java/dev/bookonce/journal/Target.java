package dev.bookonce.journal;

import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.contract.settings.RevenueKey;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * An account and, for revenue, the kind of sale: the finest distinction that a shop's account names can make.
 *
 * @param sale null unless the account is a revenue account and the document has tax classes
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
