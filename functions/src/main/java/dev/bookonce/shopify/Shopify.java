package dev.bookonce.shopify;

import dev.bookonce.platform.Http;
import dev.bookonce.platform.Sleeper;
import dev.bookonce.platform.Vault;
import dev.bookonce.platform.settings.ShopSettings;
import dev.bookonce.store.Shop;
import dev.bookonce.store.table.Table;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The way to every shop's Admin API. It remembers, between calls, each one's token, rate limit and silences. */
public final class Shopify {

    /** What is remembered of one shop. Other settings may mean another server or token, and start afresh. */
    record Memory(ShopSettings settings, Tokens tokens, Bucket bucket, Silence http) {}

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

    /** For work that someone is waiting for. No call starts after the deadline. */
    public AdminApi live(Shop shop, Instant deadline) {
        Memory memory = memory(shop);
        return new AdminApi(memory, clock, Pace.live(memory.bucket(), clock, sleeper, deadline));
    }

    /** For work that can wait, and leaves most of the rate limit to live orders. */
    public AdminApi background(Shop shop, Instant deadline) {
        Memory memory = memory(shop);
        return new AdminApi(memory, clock, Pace.background(memory.bucket(), clock, sleeper, deadline));
    }

    private Memory memory(Shop shop) {
        ShopSettings settings = shop.settings();
        return memories.compute(
                shop.domain(),
                (domain, known) -> known != null && known.settings().equals(settings) ? known : fresh(settings));
    }

    private Memory fresh(ShopSettings settings) {
        var calls = new Silence(http, clock);
        return new Memory(settings, tokens(settings, calls), new Bucket(), calls);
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
