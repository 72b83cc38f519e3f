package dev.bookonce.accounting;

import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.feed.FeedQueries;
import dev.bookonce.feed.Feeds;
import dev.bookonce.orders.OrderRepository;
import dev.bookonce.support.Digest;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the month-end report. What one request has no time to finish waits in the bucket for the next. */
public record MonthReports(Feeds feeds, OrderRepository orders) {
    private static final Duration TIME_TO_ADD = Duration.ofSeconds(8);
    private static final int PAGE = 1000;

    /** @param after the last feed position that the report takes in */
    private record Unfinished(MonthReport report, long after) {}

    /** @param next from the last reply, if that had no report */
    public MonthReport.Progress of(String shop, LocalDate from, LocalDate to, @Nullable String next) {
        Instant deadline = feeds.clock().instant().plus(TIME_TO_ADD);
        Unfinished start = next == null ? new Unfinished(empty(shop, from, to), 0) : resumed(shop, from, to, next);
        var sums = new MonthEnd(start.report());
        long after = start.after();
        do {
            Page<FeedEntry> page = new FeedQueries(feeds).dated(shop, from, to, after, PAGE);
            page.items().forEach(sums::add);
            if (page.next() == null) {
                return new MonthReport.Progress(sums.report(), null);
            }
            after = Long.parseLong(page.next());
        } while (feeds.clock().instant().isBefore(deadline));
        byte[] saved = Json.MAPPER.writeValueAsBytes(new Unfinished(sums.report(), after));
        String id = Digest.ofBytes(saved);
        feeds.blobs().put(keyOf(shop, from, to, id), saved);
        return new MonthReport.Progress(null, id);
    }

    private MonthReport empty(String shop, LocalDate from, LocalDate to) {
        return new MonthReport(
                shop,
                from,
                to,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                orders.count(shop, OrderStatus.HELD),
                orders.count(shop, OrderStatus.WAITING),
                orders.uninvoicedSince(shop).stream()
                        .filter(day -> !day.isAfter(to))
                        .count());
    }

    private Unfinished resumed(String shop, LocalDate from, LocalDate to, String next) {
        return feeds.blobs()
                .get(keyOf(shop, from, to, next))
                .map(saved -> Json.MAPPER.readValue(saved, Unfinished.class))
                .orElseThrow(() -> new InvalidInput("after", "must be the next of a recent reply for the same period"));
    }

    /** The bucket expires these with the saved replies. */
    private static String keyOf(String shop, LocalDate from, LocalDate to, String id) {
        return "replies/" + Digest.of("report", shop, from, to, id);
    }
}
