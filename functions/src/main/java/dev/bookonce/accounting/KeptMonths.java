package dev.bookonce.accounting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.accounting.AccountingRows.Checkpoint;
import dev.bookonce.blob.Blobs;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.MonthIndex;
import dev.bookonce.runtime.Gzip;
import dev.bookonce.runtime.StoredJson;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the sums that {@link MonthCheckpoints} has kept. They are only sums of the feed, and give just what reading it afresh would: month
 * by month, each in the order of booking. So a month's sums can be continued with its own later entries, and are of no use once an earlier
 * month has gained one. Whatever is lost or of no use is read from the feed.
 */
record KeptMonths(NavigableMap<YearMonth, Checkpoint> checkpoints, MonthIndex index, Blobs blobs) {
    /** Present if the days are a month that is kept with every entry. */
    Optional<PeriodTally.Figures> figuresOf(Days days) {
        return days.month().filter(this::isCurrent).flatMap(this::usable).flatMap(this::figuresIn);
    }

    boolean isCurrent(YearMonth month) {
        return usable(month)
                .filter(kept ->
                        kept.passes().isEmpty() && kept.head() >= index.months().getOrDefault(month, 0L))
                .isPresent();
    }

    /** As far as it is kept, with the passes over the feed that remain. */
    PeriodTally tallyOf(Days days) {
        return days.month()
                .flatMap(month -> usable(month)
                        .flatMap(this::figuresIn)
                        .flatMap(figures -> balancesOf(month)
                                .map(running -> new PeriodTally(running, new PeriodSums(days, figures.period())))))
                .orElseGet(() -> {
                    RunningBalances opening = balancesTo(days.from().minusDays(1));
                    opening.passes.add(new RunningBalances.Pass(days, 0, index.position()));
                    return new PeriodTally(opening, new PeriodSums(days, PeriodSums.Saved.NOTHING));
                });
    }

    /** Starts from the latest usable checkpoint, with the passes over the feed that lead to the end of the day. */
    private RunningBalances balancesTo(LocalDate day) {
        for (YearMonth month : checkpoints.descendingKeySet()) {
            Optional<RunningBalances> kept = month.atEndOfMonth().isAfter(day) ? Optional.empty() : balancesOf(month);
            if (kept.isPresent()) {
                return through(
                        day, kept.get(), index.months().tailMap(month, false).keySet());
            }
        }
        return through(
                day,
                new RunningBalances(RunningBalances.Saved.NOTHING, List.of()),
                index.months().keySet());
    }

    private RunningBalances through(LocalDate day, RunningBalances running, Set<YearMonth> months) {
        months.stream()
                .filter(month -> !month.atDay(1).isAfter(day))
                .forEach(month -> running.passes.add(new RunningBalances.Pass(
                        new Days(month.atDay(1), Bounds.min(month.atEndOfMonth(), day)), 0, index.position())));
        return running;
    }

    private Optional<RunningBalances> balancesOf(YearMonth month) {
        return usable(month)
                .flatMap(kept -> read(kept.object(), RunningBalances.Saved.class)
                        .map(saved -> new RunningBalances(
                                saved,
                                Lists.plus(
                                        kept.passes(),
                                        new RunningBalances.Pass(Days.of(month), kept.head(), index.position())))));
    }

    /** A job may have saved the checkpoint since the index was read. */
    private Optional<Checkpoint> usable(YearMonth month) {
        return Optional.ofNullable(checkpoints.get(month))
                .filter(kept -> kept.head() <= index.position()
                        && index.months().headMap(month).values().stream().allMatch(last -> last <= kept.head()));
    }

    private Optional<PeriodTally.Figures> figuresIn(Checkpoint kept) {
        return read(kept.figures(), PeriodTally.Figures.class);
    }

    private <T> Optional<T> read(@Nullable String object, Class<T> type) {
        return object == null
                ? Optional.empty()
                : blobs.get(object)
                        .map(stored -> StoredJson.read(new String(Gzip.unpack(stored), UTF_8), type, object));
    }
}
