package dev.bookonce.feed;

import static java.math.BigDecimal.ZERO;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.DaySales;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.journal.Journal;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each feed entry adds to a day's sales, refunds and payment fees, as the journal has them. */
public record DailySales(Feeds feeds, String shop) {

    /** The limit counts feed entries. Entries that add nothing are left out, and so are reversed and reissued documents. */
    public Page<DaySales> page(Days days, long afterSeq, int limit) {
        Page<FeedEntry> page = new FeedQueries(feeds).bearingOn(shop, days, afterSeq, limit);
        Set<Long> corrections = corrections(page.items());
        return new Page<>(
                page.items().stream()
                        .filter(entry -> !corrections.contains(entry.seq()))
                        .flatMap(entry -> shares(Journal.postingsOf(entry), days))
                        .toList(),
                page.next());
    }

    /** The positions of reversals and their replacements. Only the replacement is marked, and it may be just past the page. */
    public Set<Long> corrections(List<FeedEntry> entries) {
        List<FeedEntry> following = entries.isEmpty()
                ? List.of()
                : feeds.of(shop).at(List.of(entries.get(entries.size() - 1).seq() + 1));
        return Stream.concat(entries.stream(), following.stream())
                .filter(entry -> entry.type().issuesDocument() && entry.data().hasNonNull("replaces"))
                .flatMap(replacement -> Stream.of(replacement.seq() - 1, replacement.seq()))
                .collect(toSet());
    }

    /** From the postings of one entry. */
    public static Stream<DaySales> shares(List<Journal.Posted> postings, Days days) {
        return postings.stream()
                .filter(posted -> days.has(posted.date()))
                .collect(groupingBy(Journal.Posted::date, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(ofADay -> share(ofADay).stream());
    }

    private static Optional<DaySales> share(List<Journal.Posted> postings) {
        Journal.Posted first = postings.get(0);
        BigDecimal zero = ZERO.setScale(first.amount().scale());
        BigDecimal revenue = zero.add(sum(postings, Account.REVENUE));
        BigDecimal fees = zero.add(sum(postings, Account.PAYMENT_FEES));
        var share =
                new DaySales(first.date(), first.currency(), revenue.negate().max(zero), revenue.max(zero), fees);
        return revenue.signum() == 0 && fees.signum() == 0 ? Optional.empty() : Optional.of(share);
    }

    private static BigDecimal sum(List<Journal.Posted> postings, Account group) {
        return postings.stream()
                .filter(posted -> posted.target().account().isWithin(group))
                .map(Journal.Posted::amount)
                .reduce(ZERO, BigDecimal::add);
    }
}
