package dev.bookonce.accounting;

import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.FeedQueries;
import dev.bookonce.feed.Feeds;
import dev.bookonce.feed.MonthIndex;
import dev.bookonce.runtime.Gzip;
import dev.bookonce.support.Digest;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the month-end report, and the list of open items. What one request has no time to finish waits in the bucket for the next. */
public record MonthReports(Feeds feeds, Closing closing) {
    private static final Duration TIME_TO_ADD = Duration.ofSeconds(8);

    private record Halfway(
            RunningBalances.Saved carried,
            List<RunningBalances.Pass> passes,
            MonthEnd.Saved documents,
            PeriodBalances.Saved balances) {}

    /** @param next from the last reply, if that had no report */
    public MonthReport.Progress of(String shop, Days days, AccountNames names, @Nullable String next) {
        Instant deadline = feeds.clock().instant().plus(TIME_TO_ADD);
        MonthIndex index = new FeedQueries(feeds).index(shop);
        Halfway start = next == null ? started(shop, days, index) : resumed(shop, days, next);
        var running = new RunningBalances(start.carried(), start.passes());
        var documents = new MonthEnd(start.documents());
        var balances = new PeriodBalances(days, start.balances());
        boolean done = running.advance(index, feeds, deadline, (entry, ofPass) -> {
            if (ofPass.equals(days)) {
                documents.add(entry);
                balances.add(entry);
            }
        });
        MonthEnd.Saved sums = documents.saved();
        if (!done) {
            return new MonthReport.Progress(
                    null,
                    save(
                            shop,
                            days,
                            new Halfway(running.saved(), List.copyOf(running.passes), sums, balances.saved())));
        }
        PeriodStanding standing = closing.standing(days);
        return new MonthReport.Progress(
                new MonthReport(
                        shop,
                        days.from(),
                        days.to(),
                        sums.currencies(),
                        documents.overall(),
                        sums.taxReturn(),
                        sums.numbers(),
                        standing.unfinished(),
                        balances.balances(
                                running.sums, running.itemsAsOf(closing.agesAsOf(days.to())), names, standing)),
                null);
    }

    /**
     * All that the report of the day's month would list, if it had room. Pages are empty until they have been added up.
     *
     * @param next what was saved, and how many of its items have been given
     */
    public Page<OpenItem> openItems(String shop, LocalDate day, @Nullable String next, int limit) {
        Instant deadline = feeds.clock().instant().plus(TIME_TO_ADD);
        var days = new Days(day.withDayOfMonth(1), day);
        MonthIndex index = new FeedQueries(feeds).index(shop);
        if (next != null && !next.matches("\\w+-\\d{1,9}")) {
            throw notANext();
        }
        String id = next == null ? null : next.substring(0, next.indexOf('-'));
        int given = next == null ? 0 : Integer.parseInt(next.substring(next.indexOf('-') + 1));
        Halfway start = id == null ? started(shop, days, index) : resumed(shop, days, id);
        var running = new RunningBalances(start.carried(), start.passes());
        boolean done = running.advance(index, feeds, deadline, (entry, ofPass) -> {});
        List<OpenItem> all = done
                ? running.itemsAsOf(closing.agesAsOf(day)).stream()
                        .filter(OpenItems::isListed)
                        .toList()
                : List.of();
        List<OpenItem> page = all.stream().skip(given).limit(limit).toList();
        if (done && given + page.size() >= all.size()) {
            return new Page<>(page, null);
        }
        String saved = id != null && start.passes().isEmpty()
                ? id
                : save(
                        shop,
                        days,
                        new Halfway(running.saved(), List.copyOf(running.passes), start.documents(), start.balances()));
        return new Page<>(page, saved + "-" + (given + page.size()));
    }

    private Halfway started(String shop, Days days, MonthIndex index) {
        RunningBalances opening = new MonthCheckpoints(feeds).to(days.from().minusDays(1), shop, index);
        opening.passes.add(new RunningBalances.Pass(days, 0, index.position()));
        return new Halfway(
                opening.saved(), List.copyOf(opening.passes), MonthEnd.Saved.NOTHING, PeriodBalances.Saved.NOTHING);
    }

    private String save(String shop, Days days, Halfway halfway) {
        byte[] saved = Gzip.pack(Json.MAPPER.writeValueAsBytes(halfway));
        String id = Digest.ofBytes(saved);
        feeds.blobs().put(keyOf(shop, days, id), saved);
        return id;
    }

    private Halfway resumed(String shop, Days days, String id) {
        return feeds.blobs()
                .get(keyOf(shop, days, id))
                .map(saved -> Json.MAPPER.readValue(Gzip.unpack(saved), Halfway.class))
                .orElseThrow(MonthReports::notANext);
    }

    private static InvalidInput notANext() {
        return new InvalidInput("after", "must be the next of a recent reply for the same period");
    }

    /** The bucket expires these with the saved replies. */
    private static String keyOf(String shop, Days days, String id) {
        return "replies/" + Digest.of("balances", shop, days.from(), days.to(), id);
    }
}
