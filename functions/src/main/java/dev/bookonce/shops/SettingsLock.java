package dev.bookonce.shops;

import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.platform.Refusal;
import dev.bookonce.table.Lease;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Lets one change of a shop's settings run at a time, since Secrets Manager has no conditional write. */
record SettingsLock(Shops shops, Table table, Clock clock) {
    /** Longer than the function may run. */
    private static final Duration LEASE = Duration.ofMinutes(1);

    /** For so long after a change, Secrets Manager may still give the settings from before it. */
    private static final Duration SECRET_LAG = Duration.ofMinutes(1);

    <T> T replacing(String domain, Supplier<T> change) {
        return holding(domain, lastEnded -> change.get());
    }

    /** For a change that starts from the present settings, and would undo the last one if it started from older ones. */
    Shop amending(String domain, UnaryOperator<ShopSettings> change) {
        // Tried once first, so that a change which cannot be made is refused with nothing written.
        var unused = change.apply(shops.connected(domain).settings());
        return holding(domain, lastEnded -> {
            Shop shop = shops.connected(domain);
            if (!shops.hasRegisteredSettings(shop) && clock.instant().isBefore(lastEnded.plus(SECRET_LAG))) {
                throw busy();
            }
            return shops.save(change.apply(shop.settings()));
        });
    }

    private <T> T holding(String domain, Function<Instant, T> change) {
        Read<Lease> last = ShopRows.settingsChange(domain).read(table);
        Instant lastEnded = last.value().map(Lease::until).orElse(Instant.EPOCH);
        Read<Lease> held = Lease.take(last, table, clock.instant(), LEASE).orElseThrow(SettingsLock::busy);
        try {
            return change.apply(lastEnded);
        } finally {
            held.save(table, new Lease(clock.instant()));
        }
    }

    private static Refusal busy() {
        return Refusal.conflict(
                "Another change to the shop's settings is under way, so this one was not made. Try again in a moment.");
    }
}
