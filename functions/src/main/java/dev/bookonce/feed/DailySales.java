package dev.bookonce.feed;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.contract.api.DaySales;
import dev.bookonce.contract.api.JournalEntry;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.journal.Journal;
import java.math.BigDecimal;
import java.util.List;
import java.util.TreeMap;

/** Adds up a shop's sales, refunds and payment fees by day, as its journal has them. */
public record DailySales(Feeds feeds, String shop) {
    private static final Account REVENUE = new Account("revenue");

    /** The sums of so many feed entries. A day can come again on a later page, and is then to be added. */
    public Page<DaySales> page(Days days, long afterSeq, int limit) {
        Page<FeedEntry> entries = new FeedQueries(feeds).bearingOn(shop, days, afterSeq, limit);
        var byDay = new TreeMap<String, DaySales>();
        entries.items().stream()
                .flatMap(entry ->
                        new Journal(AccountNames.NONE).of(entry).stream().map(posted -> share(entry, posted)))
                .filter(share -> days.has(share.date()))
                .forEach(share -> byDay.merge(share.date() + share.currency(), share, DaySales::plus));
        return new Page<>(List.copyOf(byDay.values()), entries.next());
    }

    private static DaySales share(FeedEntry entry, JournalEntry posted) {
        BigDecimal revenue = sum(posted, REVENUE);
        BigDecimal sales = revenue.negate().max(ZERO);
        BigDecimal refunds = revenue.max(ZERO);
        BigDecimal fees = sum(posted, Account.PAYMENT_FEES);
        // A replacement follows a reversal of the same day and amount, which nothing marks as one. So it takes that
        // back.
        return entry.type().issuesDocument() && entry.document().heading().replaces() != null
                ? new DaySales(posted.date(), posted.currency(), refunds.negate(), sales.negate(), fees)
                : new DaySales(posted.date(), posted.currency(), sales, refunds, fees);
    }

    private static BigDecimal sum(JournalEntry entry, Account group) {
        return entry.postings().stream()
                .filter(posting -> posting.ownAccount().isWithin(group))
                .map(JournalEntry.Posting::amount)
                .reduce(ZERO, BigDecimal::add);
    }
}
