package dev.bookonce.shops;

import dev.bookonce.runtime.Vault;
import dev.bookonce.storefront.TokenStore;
import dev.bookonce.table.Lease;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/** A shop's renewed tokens, in a secret of their own. */
public record StoredTokens(Table table, Vault vault, Clock clock) implements TokenStore {
    @Override
    public Optional<String> read(String shop) {
        return vault.read(Vault.tokensOf(shop));
    }

    @Override
    public void write(String shop, String tokens) {
        vault.write(Vault.tokensOf(shop), tokens);
    }

    @Override
    public <T> Optional<T> alone(String shop, Duration length, Supplier<T> work) {
        Read<Lease> last = ShopRows.tokenRefresh(shop).read(table);
        Instant now = clock.instant();
        return Lease.take(last, table, now, length).map(leased -> {
            try {
                return work.get();
            } finally {
                leased.save(table, new Lease(now));
            }
        });
    }
}
