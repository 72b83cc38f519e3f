package dev.bookonce.tally;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.json.Json;
import dev.bookonce.store.row.Arrivals;
import dev.bookonce.store.row.EventRecord;
import dev.bookonce.store.row.HourTally;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Notes each arrival beside its order, and adds up each shop's deliveries by the hour. */
final class Tally {
    private static final int BATCHES_REMEMBERED = 20;

    private final Table table;

    Tally(Table table) {
        this.table = table;
    }

    void count(List<Sighting> sightings) {
        sightings.stream()
                .collect(groupingBy(Sighting::hourCell, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::add);
    }

    private void add(Cell<HourTally> cell, List<Sighting> sightings) {
        Sighting first = sightings.get(0);
        long accepted = sightings.stream().filter(Sighting::isArrival).count();
        Map<String, Long> more = sightings.stream()
                .flatMap(sighting -> outcome(sighting).stream())
                .collect(groupingBy(Json::name, counting()));
        if (accepted == 0 && more.isEmpty()) {
            return;
        }
        cell.update(table, stored -> {
            HourTally before = stored.orElse(new HourTally(first.hour(), 0, Map.of(), List.of()));
            if (before.batches().contains(first.id())) {
                return before;
            }
            var outcomes = new TreeMap<>(before.outcomes());
            more.forEach((outcome, count) -> outcomes.merge(outcome, count, Long::sum));
            List<String> batches = Stream.concat(Stream.of(first.id()), before.batches().stream())
                    .limit(BATCHES_REMEMBERED)
                    .toList();
            return new HourTally(before.hour(), before.accepted() + accepted, outcomes, batches);
        });
    }

    /**
     * Each delivery has one outcome. Of those with one topic and body, the first has what the processor first said of any
     * of them. The rest are duplicates as they arrive, whether the queue drops them or the processor reads the order again.
     */
    private Optional<Outcome> outcome(Sighting sighting) {
        Optional<Outcome> said = Optional.ofNullable(sighting.fields().outcome());
        String content = sighting.fields().content();
        if (content == null) {
            return said.filter(outcome -> outcome != Outcome.DUPLICATE);
        }
        Cell<Arrivals> cell = sighting.arrivalsCell(content);
        Instant expires = sighting.at().plus(EventRecord.KEPT);
        Arrivals none = Arrivals.none(sighting.fields().topic());
        String id = sighting.id();
        if (sighting.isArrival()) {
            Arrivals all =
                    cell.update(table, expires, stored -> stored.orElse(none).plus(id, sighting.at()));
            return all.isFirst(id) ? Optional.empty() : Optional.of(Outcome.DUPLICATE);
        }
        Arrivals all = cell.update(table, expires, stored -> stored.orElse(none).withOutcomeLine(id));
        return id.equals(all.outcomeLine()) ? said : Optional.empty();
    }
}
