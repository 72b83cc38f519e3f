package dev.bookonce.lambda.routes;
import dev.bookonce.platform.Refusal;
import dev.bookonce.api.Response;

import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.feed.Feed;
import dev.bookonce.store.Layout;
import dev.bookonce.feed.Projection;
import dev.bookonce.feed.StockRow;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Span;
import dev.bookonce.contract.api.Page;
import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The feed, and what is worked out from it. */
final class FeedRoutes {
    private static final Duration TIME_TO_PROJECT = Duration.ofSeconds(15);
    private static final int USUAL_BALANCES = 2000;
    private static final int MOST_BALANCES = 5000;
    private static final int MOST_MONTHS = 1200;

    /** @param asOf the balances take in the feed at least this far; behind {@code head} only during a backlog */
    record Stock(List<StockRow> items, @Nullable String next, long asOf, long head) {}

    private FeedRoutes() {}

    static Response feed(Call call) {
        Feed feed = call.ports().feed(call.rows());
        long after = call.number("after", 0);
        List<FeedEntry> entries = feed.after(after, call.limit());
        return entries.isEmpty() && !feed.reaches(after)
                ? beyondTheHead(after, feed)
                : Response.ok(Map.of("entries", entries));
    }

    static Response stock(Call call) {
        Layout rows = call.rows();
        int limit = call.limit(USUAL_BALANCES, MOST_BALANCES);
        long head = call.ports().feed(rows).head();
        Projection projection = call.ports().projection(rows);
        projection.catchUp(call.now().plus(TIME_TO_PROJECT));
        long asOf = projection.position();
        Page<StockRow> page = rows.balances().page(call.table(), call.after(), limit);
        return Response.ok(new Stock(page.items(), page.next(), asOf, Math.max(head, asOf)));
    }

    /** The entries dated in a period. A page can be empty and still have a next. */
    static Response period(Call call) {
        Layout rows = call.rows();
        LocalDate from = date(call, "from");
        LocalDate to = date(call, "to");
        if (to.isBefore(from)) {
            throw new InvalidInput("to", "is before from");
        }
        Feed feed = call.ports().feed(rows);
        long asked = call.number("after", 0);
        if (!feed.reaches(asked)) {
            return beyondTheHead(asked, feed);
        }
        YearMonth first = YearMonth.from(from);
        long lastMonth = first.until(YearMonth.from(to), ChronoUnit.MONTHS);
        if (lastMonth >= MOST_MONTHS) {
            throw new InvalidInput("to", "is more than a hundred years after from");
        }
        if (!call.ports().projection(rows).catchUp(call.now().plus(TIME_TO_PROJECT))) {
            throw new Refusal(503, "The index of months is still catching up with the feed. Ask again in a minute.");
        }
        List<String> months = LongStream.rangeClosed(0, lastMonth)
                .mapToObj(month -> first.plusMonths(month).toString())
                .toList();
        Span span = rows.months().get(call.table(), months).values().stream()
                .reduce(Span::with)
                .orElse(new Span(1, 0));
        long after = Math.max(asked, span.first() - 1);
        List<FeedEntry> entries = after < span.last() ? feed.after(after, call.limit()) : List.of();
        long reached = after + entries.size();
        return Response.ok(new Page<>(
                entries.stream()
                        .filter(entry ->
                                !entry.date().isBefore(from) && !entry.date().isAfter(to))
                        .toList(),
                reached < span.last() && !entries.isEmpty() ? Long.toString(reached) : null));
    }

    /** An empty page would have the reader wait there, and miss every entry up to its position. */
    private static Response beyondTheHead(long after, Feed feed) {
        long head = feed.head();
        String error = "Position " + after + " is beyond the feed's head, which is " + head
                + ". Either it is from another shop or stack, or the table was restored: see \"After restoring the table\" in docs/feed.md.";
        return Response.of(409, Json.write(Json.object().put("error", error).put("head", head)));
    }

    private static LocalDate date(Call call, String name) {
        try {
            return LocalDate.parse(call.requiredQuery(name));
        } catch (DateTimeParseException e) {
            throw new InvalidInput(name, "must be a date, such as 2026-01-31");
        }
    }
}
