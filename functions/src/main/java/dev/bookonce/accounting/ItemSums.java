package dev.bookonce.accounting;

import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.api.Balances;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.settings.Account;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * All that a report needs of the open items, in a size that does not grow with their number.
 *
 * @param oldest of each account, as many as a report lists
 */
record ItemSums(List<Group> groups, List<OpenItem> oldest) {
    static final ItemSums NONE = new ItemSums(List.of(), List.of());

    /** Items that are alike in all but their ids and amounts. */
    record Group(
            Account account,
            OpenItem.Kind kind,
            boolean lackTheirEntry,
            String currency,
            LocalDate since,
            long count,
            BigDecimal amount) {
        static Group of(OpenItem item) {
            return new Group(
                    item.ownAccount(),
                    item.kind(),
                    item.lacksItsEntry(),
                    item.currency(),
                    item.since(),
                    1,
                    item.amount());
        }

        List<?> key() {
            return List.of(account, kind, lackTheirEntry, currency, since);
        }

        Group plus(Group more) {
            return new Group(
                    account, kind, lackTheirEntry, currency, since, count + more.count, amount.add(more.amount));
        }
    }

    /** @param items by account, and the oldest first */
    static ItemSums of(List<OpenItem> items) {
        var groups = new LinkedHashMap<List<?>, Group>();
        items.stream().map(Group::of).forEach(one -> groups.merge(one.key(), one, Group::plus));
        Map<Account, List<OpenItem>> byAccount = items.stream()
                .filter(OpenItems::isListed)
                .collect(groupingBy(OpenItem::ownAccount, TreeMap::new, Collectors.toList()));
        return new ItemSums(
                List.copyOf(groups.values()),
                byAccount.values().stream()
                        .flatMap(all -> all.stream().limit(Balances.MOST_ITEMS))
                        .toList());
    }
}
