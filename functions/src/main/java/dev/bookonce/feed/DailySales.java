package dev.bookonce.feed;

import static java.math.BigDecimal.ZERO;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.DaySales;
import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What each feed entry adds to a day's sales, refunds and payment fees, as the journal has them. */
public record DailySales(Feeds feeds, String shop) {

    /** The limit counts feed entries. Entries that add nothing are left out, and so are reversed and reissued documents. */
    public Page<DaySales> page(Days days, long afterSeq, int limit) {
        Page<FeedEntry> page = new FeedQueries(feeds).bearingOn(shop, days, afterSeq, limit);
        Set<Long> corrections = corrections(page.items());
        List<FeedEntry> counted = page.items().stream()
                .filter(entry -> !corrections.contains(entry.seq()))
                .toList();
        List<JournalEntry> posted = FeedQueries.postedOn(days, counted, AccountNames.NONE);
        return new Page<>(posted.stream().flatMap(each -> share(each).stream()).toList(), page.next());
    }

    /** The positions of reversals and their replacements. Only the replacement is marked, and it may be just past the page. */
    private Set<Long> corrections(List<FeedEntry> entries) {
        List<FeedEntry> following = entries.isEmpty()
                ? List.of()
                : feeds.of(shop).at(List.of(entries.get(entries.size() - 1).seq() + 1));
        return Stream.concat(entries.stream(), following.stream())
                .filter(entry -> entry.type().issuesDocument()
                        && entry.document().heading().replaces() != null)
                .flatMap(replacement -> Stream.of(replacement.seq() - 1, replacement.seq()))
                .collect(toSet());
    }

    private static Optional<DaySales> share(JournalEntry posted) {
        BigDecimal zero = ZERO.setScale(posted.postings().get(0).amount().scale());
        BigDecimal revenue = zero.add(sum(posted, Account.REVENUE));
        BigDecimal fees = zero.add(sum(posted, Account.PAYMENT_FEES));
        var share =
                new DaySales(posted.date(), posted.currency(), revenue.negate().max(zero), revenue.max(zero), fees);
        return revenue.signum() == 0 && fees.signum() == 0 ? Optional.empty() : Optional.of(share);
    }

    private static BigDecimal sum(JournalEntry entry, Account group) {
        return entry.postings().stream()
                .filter(posting -> posting.ownAccount().isWithin(group))
                .map(JournalEntry.Posting::amount)
                .reduce(ZERO, BigDecimal::add);
    }
}
