package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Vault;
import dev.bookonce.storefront.shopify.auth.RotatingTokens;
import dev.bookonce.storefront.shopify.auth.TokenEndpoint;
import dev.bookonce.storefront.shopify.auth.Tokens;
import dev.bookonce.support.Sleeper;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The way to every shop's Admin API. It remembers, between calls, each one's token, scopes, rate limit and silences. */
public final class Shopify {

    /** What is remembered of one shop. Other settings may mean another server or token, and start afresh.
     *
     * @param requested the most points that each query has asked for
     */
    record Memory(
            ShopSettings settings,
            Tokens tokens,
            Bucket bucket,
            CircuitBreaker http,
            AtomicReference<@Nullable Set<String>> scopes,
            Map<Query, Integer> requested,
            PageSize pageSize) {}

    private final Http http;
    private final Table table;
    private final Vault vault;
    private final Clock clock;
    private final Sleeper sleeper;
    private final Map<String, Memory> memories = new ConcurrentHashMap<>();

    public Shopify(Http http, Table table, Vault vault, Clock clock, Sleeper sleeper) {
        this.http = http;
        this.table = table;
        this.vault = vault;
        this.clock = clock;
        this.sleeper = sleeper;
    }

    /** For a worker of the queue of orders, which never waits for the rate limit. No call starts after the deadline. */
    public AdminApi atOnce(ShopSettings settings, Instant deadline) {
        return api(Pace.Urgency.WORKER, settings, deadline);
    }

    /** For work that someone is waiting for. */
    public AdminApi live(ShopSettings settings, Instant deadline) {
        return api(Pace.Urgency.ATTENDED, settings, deadline);
    }

    /** For the orders that the workers had to leave. */
    public AdminApi catchingUp(ShopSettings settings, Instant deadline) {
        return api(Pace.Urgency.CATCH_UP, settings, deadline);
    }

    /** For work that can wait, and leaves most of the rate limit to the others. */
    public AdminApi background(ShopSettings settings, Instant deadline) {
        return api(Pace.Urgency.BACKGROUND, settings, deadline);
    }

    private AdminApi api(Pace.Urgency urgency, ShopSettings settings, Instant deadline) {
        Memory memory = memory(settings);
        return new AdminApi(memory, clock, new Pace(urgency, memory.bucket(), clock, sleeper, deadline));
    }

    private Memory memory(ShopSettings settings) {

        return memories.compute(
                settings.domain(),
                (domain, known) -> known != null && known.settings().equals(settings) ? known : fresh(settings));
    }

    private Memory fresh(ShopSettings settings) {
        var calls = new CircuitBreaker(http, clock);
        return new Memory(
                settings,
                tokens(settings, calls),
                new Bucket(),
                calls,
                new AtomicReference<>(),
                new ConcurrentHashMap<>(),
                new PageSize());
    }

    private Tokens tokens(ShopSettings settings, Http calls) {
        if (settings.accessToken() != null) {
            return new Tokens.Fixed(settings.accessToken());
        }
        var endpoint = new TokenEndpoint(settings, calls, clock);
        return settings.refreshToken() == null
                ? new Tokens.Expiring(refused -> endpoint.byClientCredentials(), clock)
                : new Tokens.Expiring(
                        new RotatingTokens(settings, endpoint, table, vault, clock, sleeper)::next, clock);
    }
}
