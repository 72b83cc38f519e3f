package dev.bookonce.stats;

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
import java.util.EnumMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A shop's deliveries by outcome, as the {@link DeliveryCounter} has counted them. */
public record DeliveryCounts(Table table, Clock clock) {
    private static final int DAY = 24;

    /** Newest first. An hour with no delivery is left out. */
    public Page<DeliveryTotals.Hour> byHour(String shop, @Nullable String after, int limit) {
        return StatsRows.hours(shop)
                .pageBackwards(table, after, limit)
                .map(hour -> new DeliveryTotals.Hour(hour.hour(), totals(List.of(hour))));
    }

    public DeliveryTotals lastDay(String shop) {
        Instant from = clock.instant().minus(Duration.ofHours(DAY));
        return totals(StatsRows.hours(shop).pageBackwards(table, null, DAY).items().stream()
                .filter(hour -> hour.hour().isAfter(from))
                .toList());
    }

    /** Each time that one of the order's webhooks came again. */
    public Stream<TimelineItem> duplicates(String shop, String orderId) {
        return StatsRows.arrivals(shop, orderId).stream(table)
                .flatMap(arrivals -> arrivals.times().values().stream()
                        .sorted()
                        .skip(1)
                        .map(at -> TimelineItem.of(at, new TimelineItem.Duplicate(arrivals.topic()))));
    }

    private static DeliveryTotals totals(List<HourlyDeliveries> hours) {
        long accepted = hours.stream().mapToLong(HourlyDeliveries::accepted).sum();
        var outcomes = new EnumMap<Outcome, Long>(Outcome.class);
        for (Outcome outcome : Outcome.values()) {
            outcomes.put(
                    outcome,
                    hours.stream()
                            .mapToLong(hour -> hour.outcomes().getOrDefault(Json.name(outcome), 0L))
                            .sum());
        }
        var duplicates = BigDecimal.valueOf(outcomes.getOrDefault(Outcome.DUPLICATE, 0L));
        return new DeliveryTotals(
                accepted,
                hours.stream().mapToLong(HourlyDeliveries::refused).sum(),
                outcomes,
                duplicates.divide(BigDecimal.valueOf(Math.max(1, accepted)), 4, RoundingMode.HALF_UP));
    }
}
