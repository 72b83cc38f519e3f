package dev.bookonce.cli.shops;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.ShopStatus;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Waiter;
import java.time.Duration;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Follows work that a shop's job does in the background. Stopping the command does not stop that work. */
record Watch(ShopClient shop) {
    private static final int MOST_LOOKS = 20_000;
    private static final int LOOKS_PER_CHECK = 5;
    private static final Backoff PAUSE = new Backoff(Duration.ofMillis(200), Duration.ofSeconds(3));

    <T> T until(Supplier<T> look, Predicate<T> done) {
        for (int looks = 1; looks <= MOST_LOOKS; looks++) {
            T seen = look.get();
            if (done.test(seen)) {
                return seen;
            }
            if (looks % LOOKS_PER_CHECK == 0) {
                checkConnection();
            }
            Waiter.REAL.backOff(looks, PAUSE);
        }
        throw new Trouble(
                "It has not ended after many hours, and goes on in the background. See: " + shop.command("status"));
    }

    private void checkConnection() {
        ShopStatus status = shop.status();
        if (status.removed() || status.connection().state().isBroken()) {
            throw new Trouble("It cannot go on until " + shop.domain() + " is connected again (" + status.stateInWords()
                    + "). See: " + shop.command("shop check"));
        }
    }
}
