package dev.bookonce.local.trial;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Waiter;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** A trial takes minutes, and is not thrown away for one call that fails. */
final class Patience {
    private static final int MOST_TRIES = 12;
    private static final Backoff PAUSE = new Backoff(Duration.ofSeconds(1), Duration.ofSeconds(40));

    private Patience() {}

    /** Asks again while the shop is down. Any other refusal ends the trial. */
    static <T> T with(Supplier<ShopAnswer<T>> read) {
        return given(answerOf(read));
    }

    static <T> ShopAnswer<T> answerOf(Supplier<ShopAnswer<T>> read) {
        return Waiter.REAL
                .retry(
                        MOST_TRIES - 1,
                        PAUSE,
                        () -> Optional.of(read.get())
                                .filter(answer ->
                                        answer.notNow().filter(NotNow::isOutage).isEmpty()))
                .orElseGet(read);
    }

    static <T> T given(ShopAnswer<T> answer) {
        return answer.orElseGet(why -> {
            throw new Trouble("The trial has no verdict. " + why.reason());
        });
    }
}
