package dev.bookonce.stats;
import dev.bookonce.api.Response;
import dev.bookonce.lambda.routes.Call;

import dev.bookonce.contract.json.Json;
import dev.bookonce.store.Layout;
import dev.bookonce.contract.api.Outcome;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A shop's deliveries by outcome, as the tally has counted them. */
final class DeliveryCounts {
    private static final int DAY = 24;

    /** @param duplicateRate a fraction of those accepted */
    record Totals(long accepted, Map<String, Long> outcomes, BigDecimal duplicateRate) {}

    record Hour(Instant hour, Totals deliveries) {}

    private DeliveryCounts() {}

    /** Newest first. An hour with no delivery is left out. */
    static Response byHour(Call call) {
        return Response.ok(call.rows()
                .tallies()
                .pageBackwards(call.table(), call.after(), call.limit())
                .map(tally -> new Hour(tally.hour(), totals(List.of(tally)))));
    }

    static Totals lastDay(Layout rows, Call call) {
        Instant from = call.now().minus(Duration.ofHours(DAY));
        return totals(rows.tallies().pageBackwards(call.table(), null, DAY).items().stream()
                .filter(tally -> tally.hour().isAfter(from))
                .toList());
    }

    private static Totals totals(List<HourlyDeliveries> tallies) {
        long accepted = tallies.stream().mapToLong(HourlyDeliveries::accepted).sum();
        var outcomes = new LinkedHashMap<String, Long>();
        for (Outcome outcome : Outcome.values()) {
            String name = Json.name(outcome);
            outcomes.put(
                    name,
                    tallies.stream()
                            .mapToLong(tally -> tally.outcomes().getOrDefault(name, 0L))
                            .sum());
        }
        var duplicates = BigDecimal.valueOf(outcomes.getOrDefault(Json.name(Outcome.DUPLICATE), 0L));
        return new Totals(
                accepted,
                outcomes,
                duplicates.divide(BigDecimal.valueOf(Math.max(1, accepted)), 4, RoundingMode.HALF_UP));
    }
}
