package dev.bookonce.runtime;

import dev.bookonce.support.Backoff;
import dev.bookonce.support.Sleeper;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Makes a call that is safe to repeat until it does not throw, with at most five seconds of pauses. */
public record Retry(Sleeper sleeper, RandomGenerator random) {
    private static final int MOST_TRIES = 7;
    private static final Backoff BACKOFF = new Backoff(Duration.ofMillis(100), Duration.ofMillis(1750));

    /** Throws what the last try threw. */
    public <T> T call(Supplier<T> attempt) {
        for (int tried = 1; tried < MOST_TRIES; tried++) {
            try {
                return attempt.get();
            } catch (RuntimeException e) {
                sleeper.sleep(BACKOFF.after(tried, random));
            }
        }
        return attempt.get();
    }
}
