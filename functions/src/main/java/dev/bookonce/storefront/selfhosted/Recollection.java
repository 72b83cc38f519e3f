package dev.bookonce.storefront.selfhosted;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** What a shop has said that seldom changes, such as its time zone. It is asked again after an hour, and after any failed call. */
public final class Recollection {
    private static final Duration KEPT_FOR = Duration.ofHours(1);

    private record Kept(Instant since, Map<String, Object> values) {}

    private final Clock clock;
    private final AtomicReference<Kept> kept = new AtomicReference<>(new Kept(Instant.MIN, Map.of()));

    Recollection(Clock clock) {
        this.clock = clock;
    }

    /** No lock is held while the shop is asked, so two workers may both ask. */
    public <T> T get(String name, Class<T> type, Supplier<T> ask) {
        return find(name, type).orElseGet(() -> {
            T value = ask.get();
            put(name, value);
            return value;
        });
    }

    public <T> Optional<T> find(String name, Class<T> type) {
        return Optional.ofNullable(values().get(name)).map(type::cast);
    }

    public void put(String name, Object value) {
        values().put(name, value);
    }

    public void forget() {
        kept.set(new Kept(Instant.MIN, Map.of()));
    }

    private Map<String, Object> values() {
        Instant now = clock.instant();
        return kept.updateAndGet(last ->
                        now.isBefore(last.since().plus(KEPT_FOR)) ? last : new Kept(now, new ConcurrentHashMap<>()))
                .values();
    }
}
