package dev.bookonce.local.trial;

import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Sleeper;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/** A trial takes minutes, and is not thrown away for one call that fails. */
final class Patience {
    private static final int MOST_TRIES = 12;
    private static final Backoff PAUSE = new Backoff(Duration.ofSeconds(1), Duration.ofSeconds(40));

    private Patience() {}

    static <T> T with(Supplier<T> read) {
        for (int tried = 1; ; tried++) {
            try {
                return read.get();
            } catch (ShopifyTrouble trouble) {
                if (trouble.kind() != ShopifyTrouble.Kind.UNAVAILABLE || tried == MOST_TRIES) {
                    throw trouble;
                }
                Sleeper.REAL.sleep(PAUSE.after(tried, ThreadLocalRandom.current()));
            }
        }
    }
}
