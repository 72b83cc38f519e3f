package dev.bookonce.stats;

import dev.bookonce.runtime.Logs;
import dev.bookonce.stats.StatsRows.TallyPlace;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;

/**
 * Counts deliveries from the logs, a minute at a time. It polls, since a CloudWatch subscription would invoke any number of
 * functions at once, and take Lambda's quota from ingest just when ingest is busiest.
 */
public record Tally(Table table, Logs logs, Clock clock) {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    /** A line takes some seconds to reach CloudWatch. One that takes longer than this is not counted. */
    private static final Duration LOG_LAG = Duration.ofMinutes(1);

    private static final Duration FURTHEST_BACK = Duration.ofDays(1);

    /** Leaves time to finish the current batch before the function's time-out and the next run. */
    private static final Duration RUN = Duration.ofSeconds(30);

    private static final int BATCH = 200;

    /** Returns how many lines were counted. A failed batch is retried with the same lines, so it is counted once. */
    public int catchUp() {
        Instant started = clock.instant();
        Instant thisMinute = started.truncatedTo(ChronoUnit.MINUTES);
        var earliest = new TallyPlace(thisMinute.minus(FURTHEST_BACK), 0);
        TallyPlace place = StatsRows.PLACE.update(
                table,
                stored -> stored.map(last -> last.minute().isBefore(earliest.minute()) ? earliest : last)
                        .orElse(new TallyPlace(thisMinute, 0)));
        int counted = 0;
        List<DeliveryLogLine> lines = List.of();
        while (!place.minute().plus(MINUTE).plus(LOG_LAG).isAfter(started)
                && clock.instant().isBefore(started.plus(RUN))) {
            lines = lines.isEmpty() ? linesOf(place.minute()) : lines;
            List<DeliveryLogLine> batch =
                    lines.stream().skip(place.lines()).limit(BATCH).toList();
            new DeliveryCounter(table).count(batch);
            counted += batch.size();
            place = new TallyPlace(place.minute(), place.lines() + batch.size());
            if (place.lines() >= lines.size()) {
                place = new TallyPlace(place.minute().plus(MINUTE), 0);
                lines = List.of();
            }
            table.write(StatsRows.PLACE.set(place));
        }
        return counted;
    }

    private List<DeliveryLogLine> linesOf(Instant minute) {
        return logs.between(minute, minute.plus(MINUTE)).stream()
                .sorted(Comparator.comparing(Logs.Line::at).thenComparing(Logs.Line::id))
                .flatMap(line -> DeliveryLogLine.of(line).stream())
                .toList();
    }
}
