package dev.bookonce.feed;

import dev.bookonce.contract.api.ApiError;
import dev.bookonce.contract.api.FeedPage;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.StockBalance;
import dev.bookonce.contract.api.StockPage;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.platform.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What people and programs ask of a feed: what follows a position, what is dated in a period, and the stock. */
public record FeedQueries(Feeds feeds) {
    private static final Duration TIME_TO_PROJECT = Duration.ofSeconds(15);
    private static final int MOST_MONTHS = 1200;

    public FeedPage after(String shop, long seq, int limit) {
        Feed feed = feeds.of(shop);
        List<FeedEntry> entries = feed.after(seq, limit);
        if (entries.isEmpty()) {
            requireReached(seq, feed);
        }
        return new FeedPage(entries);
    }

    public StockPage stock(String shop, @Nullable String after, int limit) {
        Feed feed = feeds.of(shop);
        long head = feed.head().seq();
        Projection projection = feeds.projection(shop);
        projection.catchUp(deadline());
        long asOf = projection.position();
        Page<StockBalance> page =
                feed.rows.balances().page(feeds.table(), after, limit).map(StockRow::view);
        return new StockPage(page.items(), page.next(), asOf, Math.max(head, asOf));
    }

    /** Both days are included. A page can be empty and still have a next. */
    public Page<FeedEntry> dated(String shop, LocalDate from, LocalDate to, long afterSeq, int limit) {
        if (to.isBefore(from)) {
            throw new InvalidInput("to", "is before from");
        }
        Feed feed = feeds.of(shop);
        requireReached(afterSeq, feed);
        Span span = span(shop, YearMonth.from(from), YearMonth.from(to));
        long after = Math.max(afterSeq, span.first() - 1);
        List<FeedEntry> entries = after < span.last() ? feed.after(after, limit) : List.of();
        long reached = after + entries.size();
        return new Page<>(
                entries.stream()
                        .filter(entry ->
                                !entry.date().isBefore(from) && !entry.date().isAfter(to))
                        .toList(),
                reached < span.last() && !entries.isEmpty() ? Long.toString(reached) : null);
    }

    private Span span(String shop, YearMonth first, YearMonth last) {
        long more = first.until(last, ChronoUnit.MONTHS);
        if (more >= MOST_MONTHS) {
            throw new InvalidInput("to", "is more than a hundred years after from");
        }
        if (!feeds.projection(shop).catchUp(deadline())) {
            throw new Refusal(503, "The index of months is still catching up with the feed. Ask again in a minute.");
        }
        List<String> months = LongStream.rangeClosed(0, more)
                .mapToObj(month -> first.plusMonths(month).toString())
                .toList();
        return feeds.of(shop).rows.months().get(feeds.table(), months).values().stream()
                .reduce(Span::with)
                .orElse(new Span(1, 0));
    }

    /** An empty page would have the reader wait there, and miss every entry up to its position. */
    private static void requireReached(long seq, Feed feed) {
        if (!feed.reaches(seq)) {
            long head = feed.head().seq();
            String error = "Position " + seq + " is beyond the feed's head, which is " + head
                    + ". Either it is from another shop or stack, or the table was restored: see \"After restoring the table\" in docs/feed.md.";
            throw new Refusal(409, new ApiError(error, null, head));
        }
    }

    private Instant deadline() {
        return feeds.clock().instant().plus(TIME_TO_PROJECT);
    }
}
