package dev.bookonce.storefront.selfhosted;

import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.runtime.Http;
import dev.bookonce.storefront.CircuitBreaker;
import dev.bookonce.storefront.Urgency;
import dev.bookonce.support.Waiter;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Remembers of each shop what it has said of itself, and how fast it answers. */
public final class Servers {
    /** It is forgotten when the settings change, since those may name another server or key. */
    record Memory(ShopSettings settings, CircuitBreaker http, Pace pace, Recollection facts) {}

    private final Http http;
    private final Clock clock;
    private final Waiter waiter;
    private final Map<String, Memory> memories = new ConcurrentHashMap<>();

    public Servers(Http http, Clock clock, Waiter waiter) {
        this.http = http;
        this.clock = clock;
        this.waiter = waiter;
    }

    /** No call starts after the deadline. */
    public JsonCalls callsTo(ShopSettings settings, Urgency urgency, Instant deadline) {
        Memory memory = memories.compute(
                settings.domain(),
                (domain, known) -> known != null && known.settings().equals(settings)
                        ? known
                        : new Memory(
                                settings,
                                new CircuitBreaker(settings.platform(), http, clock),
                                new Pace(clock, waiter),
                                new Recollection(clock)));
        return new JsonCalls(memory, urgency, deadline, clock);
    }
}
