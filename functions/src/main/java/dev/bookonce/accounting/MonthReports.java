package dev.bookonce.accounting;

import dev.bookonce.blob.Blobs;
import dev.bookonce.blob.Folder;
import dev.bookonce.contract.api.DaySales;
import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.feed.DailySales;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.FeedQueries;
import dev.bookonce.feed.Feeds;
import dev.bookonce.feed.MonthIndex;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.runtime.Gzip;
import dev.bookonce.support.Digest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the month-end report and the list of open items. Work that one request cannot finish is saved in the bucket for the next. */
public record MonthReports(
        String shop,
        Feeds feeds,
        Blobs blobs,
        MonthCheckpoints checkpoints,
        PayoutRepository payouts,
        Closing closing,
        Clock clock) {
    private static final Duration TIME_TO_ADD = Duration.ofSeconds(8);

    /** @param sales null in what release 0.2.0 saved */
    private record Halfway(
            RunningBalances.Saved carried,
            List<RunningBalances.Pass> passes,
            MonthEnd.Saved documents,
            PeriodBalances.Saved balances,
            @Nullable List<DaySales> sales) {
        static Halfway of(RunningBalances running, PeriodSums.Saved period) {
            return new Halfway(
                    running.saved(),
                    List.copyOf(running.passes),
                    period.documents(),
                    period.balances(),
                    period.sales());
        }

        RunningBalances running() {
            return new RunningBalances(carried, passes);
        }

        Optional<PeriodTally> tallyOf(Days days) {
            return Optional.ofNullable(sales)
                    .map(soFar -> new PeriodTally(
                            running(), new PeriodSums(days, new PeriodSums.Saved(documents, balances, soFar))));
        }
    }

    /** @param next from the last reply, if that had no report */
    public MonthReport.Progress of(Days days, AccountNames names, @Nullable String next) {
        Instant deadline = clock.instant().plus(TIME_TO_ADD);
        MonthIndex index = new FeedQueries(feeds).index(shop);
        Optional<PeriodTally> begun =
                Optional.ofNullable(next).flatMap(id -> resumed(days, id).tallyOf(days));
        KeptMonths kept = checkpoints.asOf(index);
        Optional<PeriodTally.Figures> figures = kept.figuresOf(days);
        if (figures.isPresent()) {
            return new MonthReport.Progress(report(days, figures.get(), names), null);
        }
        PeriodTally tally = begun.orElseGet(() -> kept.tallyOf(days));
        return tally.advance(
                        index,
                        payouts,
                        new DailySales(feeds, shop),
                        () -> clock.instant().isBefore(deadline))
                ? new MonthReport.Progress(report(days, tally.figures(), names), null)
                : new MonthReport.Progress(
                        null,
                        save(days, Halfway.of(tally.running(), tally.period().saved())));
    }

    /**
     * Every open item at the end of the day, without the report's limit. Pages are empty until the sums are finished.
     *
     * @param next the id of the saved sums, and how many items have been returned
     */
    public Page<OpenItem> openItems(LocalDate day, @Nullable String next, int limit) {
        Instant deadline = clock.instant().plus(TIME_TO_ADD);
        var days = new Days(day.withDayOfMonth(1), day);
        MonthIndex index = new FeedQueries(feeds).index(shop);
        if (next != null && !next.matches("\\w+-\\d{1,9}")) {
            throw notANext();
        }
        String id = next == null ? null : next.substring(0, next.indexOf('-'));
        int given = next == null ? 0 : Integer.parseInt(next.substring(next.indexOf('-') + 1));
        RunningBalances running = id == null
                ? checkpoints.asOf(index).tallyOf(days).running()
                : resumed(days, id).running();
        boolean savedWhole = id != null && running.passes.isEmpty();
        boolean done =
                running.advance(index, payouts, () -> clock.instant().isBefore(deadline), (entries, ofPass) -> {});
        List<OpenItem> all = done
                ? running.items.asOf(closing.agesAsOf(day)).stream()
                        .filter(OpenItems::isListed)
                        .toList()
                : List.of();
        List<OpenItem> page = all.stream().skip(given).limit(limit).toList();
        if (done && given + page.size() >= all.size()) {
            return new Page<>(page, null);
        }
        String saved = savedWhole ? id : save(days, Halfway.of(running, PeriodSums.Saved.NOTHING));
        return new Page<>(page, saved + "-" + (given + page.size()));
    }

    private MonthReport report(Days days, PeriodTally.Figures figures, AccountNames names) {
        var period = new PeriodSums(days, figures.period());
        var balances = new AccountSums(figures.closing());
        MonthEnd.Saved documents = figures.period().documents();
        PeriodStanding standing = closing.standing(days, balances, figures.items());
        return new MonthReport(
                shop,
                days.from(),
                days.to(),
                documents.currencies(),
                period.documents.overall(),
                figures.period().sales(),
                documents.taxReturn(),
                documents.numbers(),
                standing.statements(),
                standing.unfinished(),
                period.balances.balances(balances, figures.items(), closing.agesAsOf(days.to()), names, standing));
    }

    private String save(Days days, Halfway halfway) {
        byte[] saved = Gzip.pack(Json.MAPPER.writeValueAsBytes(halfway));
        String id = Digest.ofBytes(saved);
        blobs.put(keyOf(days, id), saved);
        return id;
    }

    private Halfway resumed(Days days, String id) {
        // Release 0.2.0 had no folder for each shop.
        return blobs.get(keyOf(days, id))
                .or(() -> blobs.get(keyOf(days, id).replace("/" + shop + "/", "/")))
                .map(saved -> Json.MAPPER.readValue(Gzip.unpack(saved), Halfway.class))
                .orElseThrow(MonthReports::notANext);
    }

    private static InvalidInput notANext() {
        return new InvalidInput("after", "must be the next of a recent reply for the same period");
    }

    /** The prefix makes the bucket expire these objects like saved replies. */
    private String keyOf(Days days, String id) {
        return Folder.REPLIES.of(shop) + Digest.of("balances", shop, days.from(), days.to(), id);
    }
}
