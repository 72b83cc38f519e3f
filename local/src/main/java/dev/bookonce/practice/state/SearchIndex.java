package dev.bookonce.practice.state;

import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Orders by time. Like Shopify's, it may learn of a change some time after the change was made. */
public final class SearchIndex {
    /** A place in one of the orderings. Ids are unsigned. */
    public record Position(Instant time, long id) implements Comparable<Position> {
        @Override
        public int compareTo(Position other) {
            int byTime = time.compareTo(other.time);
            return byTime != 0 ? byTime : Long.compareUnsigned(id, other.id);
        }
    }

    public enum SortKey {
        CREATED_AT,
        PROCESSED_AT,
        UPDATED_AT
    }

    /** The times from {@code from} up to but not including {@code until}. */
    public record Span(Instant from, Instant until) {
        public static final Span ALWAYS = new Span(Instant.MIN, Instant.MAX);

        public Span within(Span other) {
            return new Span(
                    from.isAfter(other.from) ? from : other.from, until.isBefore(other.until) ? until : other.until);
        }

        boolean contains(Instant time) {
            return !time.isBefore(from) && time.isBefore(until);
        }
    }

    public record Filter(Map<SortKey, Span> spans) {
        Span of(SortKey key) {
            return spans.getOrDefault(key, Span.ALWAYS);
        }
    }

    private record Entry(long id, Instant createdAt, Instant processedAt, Instant updatedAt) {
        Position by(SortKey key) {
            return new Position(
                    switch (key) {
                        case CREATED_AT -> createdAt;
                        case PROCESSED_AT -> processedAt;
                        case UPDATED_AT -> updatedAt;
                    },
                    id);
        }
    }

    private record Arrival(Instant at, Entry entry) {}

    private final Clock clock;
    private final Map<Long, Entry> entries = new HashMap<>();
    private final Map<SortKey, NavigableMap<Position, Entry>> orderings = new EnumMap<>(SortKey.class);
    private final Queue<Arrival> arrivals = new PriorityQueue<>(Comparator.comparing(Arrival::at));
    private Duration lag = Duration.ZERO;

    SearchIndex(Clock clock) {
        this.clock = clock;
    }

    /** Changes made from now on take this long to be found. */
    public synchronized void lagBy(Duration newLag) {
        lag = newLag;
    }

    public synchronized List<Position> find(Filter filter, SortKey key, @Nullable Position after, long limit) {
        while (!arrivals.isEmpty() && !arrivals.element().at().isAfter(clock.instant())) {
            put(arrivals.remove().entry());
        }
        Span span = filter.of(key);
        var start = new Position(span.from(), 0);
        Position from = after != null && after.compareTo(start) > 0 ? after : start;
        List<Position> found = new ArrayList<>();
        // A loop, since streaming a sub-map first counts it, which would make paging quadratic.
        for (var each : ordering(key).tailMap(from, false).entrySet()) {
            if (found.size() >= limit || !span.contains(each.getKey().time())) {
                break;
            }
            if (Stream.of(SortKey.values())
                    .allMatch(
                            by -> filter.of(by).contains(each.getValue().by(by).time()))) {
                found.add(each.getKey());
            }
        }
        return found;
    }

    synchronized void note(OrderState order) {
        var entry = new Entry(
                Long.parseUnsignedLong(order.id()),
                order.origin().createdAt(),
                requireNonNullElse(
                        order.origin().checkout().soldAt(), order.origin().createdAt()),
                order.updatedAt());
        if (lag.isZero()) {
            put(entry);
        } else {
            arrivals.add(new Arrival(clock.instant().plus(lag), entry));
        }
    }

    synchronized void forget(String orderId) {
        long id = Long.parseUnsignedLong(orderId);
        arrivals.removeIf(arrival -> arrival.entry().id() == id);
        remove(id);
    }

    private void put(Entry entry) {
        Entry known = entries.get(entry.id());
        if (known == null || entry.updatedAt().isAfter(known.updatedAt())) {
            remove(entry.id());
            entries.put(entry.id(), entry);
            Stream.of(SortKey.values()).forEach(key -> ordering(key).put(entry.by(key), entry));
        }
    }

    private NavigableMap<Position, Entry> ordering(SortKey key) {
        return orderings.computeIfAbsent(key, any -> new TreeMap<>());
    }

    private void remove(long id) {
        Entry known = entries.remove(id);
        if (known != null) {
            Stream.of(SortKey.values()).forEach(key -> ordering(key).remove(known.by(key)));
        }
    }
}
