package dev.bookonce.stats;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.DeliveryTotals;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.contract.json.Json;
import dev.bookonce.table.Table;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A shop's deliveries by outcome, as the {@link DeliveryCounter} has counted them. */
public record DeliveryCounts(Table table, Clock clock) {
    private static final int DAY = 24;

    private record Arrival(String topic, Instant at) {}

    /** Newest first. An hour with no delivery is left out. */
    public Page<DeliveryTotals.Hour> byHour(String shop, @Nullable String after, int limit) {
        return StatsRows.hours(shop)
                .pageBackwards(table, after, limit)
                .map(hour -> new DeliveryTotals.Hour(hour.hour(), totals(List.of(hour))));
    }

    public DeliveryTotals lastDay(String shop) {
        return totals(hoursOfLastDay(shop));
    }

    /** Whether a webhook was refused after that time, within the last day. A refusal known only by its hour counts as at the hour's end. */
    public boolean refusedAfter(String shop, Instant time) {
        return hoursOfLastDay(shop).stream()
                .filter(hour -> hour.refused() > 0)
                .map(hour ->
                        requireNonNullElse(hour.lastRefusedAt(), hour.hour().plus(1, ChronoUnit.HOURS)))
                .anyMatch(time::isBefore);
    }

    private List<HourlyDeliveries> hoursOfLastDay(String shop) {
        Instant from = clock.instant().minus(Duration.ofHours(DAY));
        return StatsRows.hours(shop).pageBackwards(table, null, DAY).items().stream()
                .filter(hour -> hour.hour().isAfter(from))
                .toList();
    }

    /**
     * The repeats of the order's webhooks that are not stored as deliveries. A repeat is stored as a delivery if it has a new
     * event id and comes after the queue's deduplication window.
     */
    public Stream<TimelineItem> duplicates(String shop, String orderId, List<TimelineItem> deliveries) {
        List<Arrival> stored = deliveries.stream()
                .map(item -> new Arrival(requireNonNull(item.delivery()).topic(), item.at()))
                .collect(Collectors.toCollection(ArrayList::new));
        var repeats = new ArrayList<Arrival>();
        StatsRows.arrivals(shop, orderId).stream(table).forEach(ofOneBody -> {
            List<Arrival> all = ofOneBody.times().values().stream()
                    .sorted()
                    .map(at -> new Arrival(ofOneBody.topic(), at))
                    .toList();
            all.stream().findFirst().ifPresent(stored::remove);
            all.stream().skip(1).forEach(repeats::add);
        });
        stored.forEach(repeats::remove);
        return repeats.stream().map(repeat -> TimelineItem.of(repeat.at(), new TimelineItem.Duplicate(repeat.topic())));
    }

    private static DeliveryTotals totals(List<HourlyDeliveries> hours) {
        long accepted = sum(hours, HourlyDeliveries::accepted);
        var outcomes = new EnumMap<Outcome, Long>(Outcome.class);
        for (Outcome outcome : Outcome.values()) {
            String name = Json.name(outcome);
            outcomes.put(outcome, sum(hours, hour -> hour.outcomes().getOrDefault(name, 0L)));
        }
        var duplicates = BigDecimal.valueOf(outcomes.getOrDefault(Outcome.DUPLICATE, 0L));
        BigDecimal share = duplicates.divide(BigDecimal.valueOf(Math.max(1, accepted)), 4, RoundingMode.HALF_UP);
        return new DeliveryTotals(accepted, sum(hours, HourlyDeliveries::refused), outcomes, share);
    }

    private static long sum(List<HourlyDeliveries> hours, ToLongFunction<HourlyDeliveries> count) {
        return hours.stream().mapToLong(count).sum();
    }
}
