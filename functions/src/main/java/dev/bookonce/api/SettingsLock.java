package dev.bookonce.api;

import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.store.Layout;
import dev.bookonce.store.Shop;
import dev.bookonce.table.Lease;
import dev.bookonce.table.Read;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Lets one change of a shop's settings run at a time, since Secrets Manager has no conditional write. */
final class SettingsLock {
    /** Longer than the function may run. */
    private static final Duration LEASE = Duration.ofMinutes(1);

    /** For so long after a change, Secrets Manager may still give the settings from before it. */
    private static final Duration SECRET_LAG = Duration.ofMinutes(1);

    private SettingsLock() {}

    static <T> T replacing(Call call, Supplier<T> change) {
        return holding(call, lastEnded -> change.get());
    }

    /** For a change that starts from the present settings, and would undo the last one if it started from older ones. */
    static Shop amending(Call call, UnaryOperator<ShopSettings> change) {
        // Tried once first, so that a change which cannot be made is refused with nothing written.
        var unused = change.apply(call.shop().settings());
        return holding(call, lastEnded -> {
            Shop shop = call.shop();
            if (!call.shops().hasRegisteredSettings(shop) && call.now().isBefore(lastEnded.plus(SECRET_LAG))) {
                throw busy();
            }
            return call.shops().save(change.apply(shop.settings()));
        });
    }

    private static <T> T holding(Call call, Function<Instant, T> change) {
        Read<Lease> last = new Layout(call.domain()).settingsChange().read(call.table());
        Instant lastEnded = last.value().map(Lease::until).orElse(Instant.EPOCH);
        if (lastEnded.isAfter(call.now())) {
            throw busy();
        }
        Read<Lease> held =
                last.save(call.table(), new Lease(call.now().plus(LEASE))).orElseThrow(SettingsLock::busy);
        try {
            return change.apply(lastEnded);
        } finally {
            held.save(call.table(), new Lease(call.now()));
        }
    }

    private static Refusal busy() {
        return Refusal.conflict(
                "Another change to the shop's settings is under way, so this one was not made. Try again in a moment.");
    }
}
