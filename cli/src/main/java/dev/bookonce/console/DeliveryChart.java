package dev.bookonce.console;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.api.DeliveryTotals;
import dev.bookonce.contract.api.Outcome;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The last day's deliveries, hour by hour, as the bars that the template draws.
 *
 * @param ceiling the round number at the top of the scale
 */
record DeliveryChart(long ceiling, List<Bar> bars) {
    static final int HOURS = 24;

    /** @param duplicateRate null in an hour with no delivery */
    record Bar(int hour, List<Slice> slices, @Nullable BigDecimal duplicateRate) {}

    /** @param top the slice's count plus the counts of the slices under it */
    record Slice(Outcome outcome, long count, long top) {}

    /** @param counted the hours that had deliveries, as the API lists them */
    static DeliveryChart of(List<DeliveryTotals.Hour> counted, Instant now) {
        Map<Instant, DeliveryTotals> byHour =
                counted.stream().collect(toMap(DeliveryTotals.Hour::hour, DeliveryTotals.Hour::deliveries));
        Instant first = now.truncatedTo(ChronoUnit.HOURS).minus(Duration.ofHours(HOURS - 1));
        List<Bar> bars = IntStream.range(0, HOURS)
                .mapToObj(i -> first.plus(Duration.ofHours(i)))
                .map(hour -> bar(hour, byHour.getOrDefault(hour, new DeliveryTotals(0, 0, Map.of(), BigDecimal.ZERO))))
                .toList();
        long highest = bars.stream()
                .flatMap(bar -> bar.slices().stream())
                .mapToLong(Slice::top)
                .max()
                .orElse(0);
        return new DeliveryChart(roundedUp(highest), bars);
    }

    private static Bar bar(Instant hour, DeliveryTotals deliveries) {
        var slices = new ArrayList<Slice>();
        long top = 0;
        for (Map.Entry<Outcome, Long> outcome : deliveries.outcomes().entrySet()) {
            long count = outcome.getValue();
            top += count;
            if (count > 0) {
                slices.add(new Slice(outcome.getKey(), count, top));
            }
        }
        boolean any = deliveries.accepted() > 0;
        return new Bar(hour.atOffset(ZoneOffset.UTC).getHour(), slices, any ? deliveries.duplicateRate() : null);
    }

    /** Rounds the top of a scale up, so that it divides into four steps of a round size. */
    static long roundedUp(long highest) {
        long step = Math.max(1, (highest + 3) / 4);
        long unit = (long) Math.pow(10, Long.toString(step).length() - 1);
        unit = unit > 1 ? unit / 2 : unit;
        return 4 * ((step + unit - 1) / unit * unit);
    }
}
