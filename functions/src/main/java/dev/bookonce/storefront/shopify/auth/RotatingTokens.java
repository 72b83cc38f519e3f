package dev.bookonce.storefront.shopify.auth;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.runtime.StoredJson;
import dev.bookonce.runtime.Vault;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Sleeper;
import dev.bookonce.table.Lease;
import dev.bookonce.table.Read;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Tokens whose every refresh replaces the refresh token. The old one lives until its successor is used, so one worker
 * refreshes at a time and stores the new pair before using it. A lost reply then costs nothing but another try.
 */
public final class RotatingTokens {
    private static final int FORMAT = 1;
    /** Outlasts the call to Shopify and the write to the vault. */
    private static final Duration LEASE = Duration.ofMinutes(1);

    private static final Duration PAUSE = Duration.ofMillis(500);
    private static final int MOST_PAUSES = 8;

    /** @param seed a digest of the settings' refresh token; a new one there supersedes all that came of the old */
    record Saved(int format, String seed, Grant grant) {}

    private final String shop;
    private final String firstRefreshToken;
    private final TokenEndpoint endpoint;
    private final Table table;
    private final Vault vault;
    private final Clock clock;
    private final Sleeper sleeper;

    public RotatingTokens(
            ShopSettings settings, TokenEndpoint endpoint, Table table, Vault vault, Clock clock, Sleeper sleeper) {
        shop = settings.domain();
        firstRefreshToken = requireNonNull(settings.refreshToken());
        this.endpoint = endpoint;
        this.table = table;
        this.vault = vault;
        this.clock = clock;
        this.sleeper = sleeper;
    }

    public Grant next(Optional<String> refused) {
        Predicate<Grant> usable =
                grant -> grant.isFresh(clock.instant()) && !refused.equals(Optional.of(grant.accessToken()));
        for (int pause = 0; pause < MOST_PAUSES; pause++) {
            Optional<Grant> grant = saved().filter(usable).or(() -> refreshUnlessAnotherIs(usable));
            if (grant.isPresent()) {
                return grant.get();
            }
            sleeper.sleep(PAUSE);
        }
        throw ShopifyTrouble.unavailable("Another worker is refreshing the shop's token.");
    }

    private Optional<Grant> refreshUnlessAnotherIs(Predicate<Grant> usable) {
        Read<Lease> last =
                new ShopPartitions(shop).state("token-refresh", Lease.class).read(table);
        Instant now = clock.instant();
        return Lease.take(last, table, now, LEASE).map(leased -> {
            try {
                // Someone may have finished between our look at the vault and our lease.
                Optional<Grant> latest = saved();
                return latest.filter(usable).orElseGet(() -> refresh(latest, now));
            } finally {
                leased.save(table, new Lease(now));
            }
        });
    }

    private Grant refresh(Optional<Grant> latest, Instant leasedAt) {
        Grant grant = endpoint.byRefreshToken(latest.map(Grant::refreshToken).orElse(firstRefreshToken));
        if (grant.refreshToken() == null) {
            throw ShopifyTrouble.unavailable("Shopify's reply has no usable refresh_token.");
        }
        if (clock.instant().isAfter(leasedAt.plus(LEASE.dividedBy(2)))) {
            // Another worker may be about to take over, and this pair must not land on top of theirs.
            throw ShopifyTrouble.unavailable("Refreshing the shop's token took too long.");
        }
        vault.write(Vault.tokensOf(shop), Json.write(new Saved(FORMAT, Digest.of(firstRefreshToken), grant)));
        return grant;
    }

    private Optional<Grant> saved() {
        return vault.read(Vault.tokensOf(shop))
                .map(json -> StoredJson.read(json, Saved.class, Vault.tokensOf(shop)))
                .filter(saved -> saved.seed().equals(Digest.of(firstRefreshToken)))
                .map(Saved::grant);
    }
}
