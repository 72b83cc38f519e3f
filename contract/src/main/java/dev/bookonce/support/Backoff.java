package dev.bookonce.support;

import java.time.Duration;
import java.util.random.RandomGenerator;

/** A wait that doubles with each failure, up to a limit. Half of it is random, so that rivals fall out of step. */
public record Backoff(Duration first, Duration longest) {
    private static final int MOST_DOUBLINGS = 30;

    /** @param failures how many there have been, from 1 */
    public Duration after(int failures, RandomGenerator random) {
        long ceiling = Math.min(longest.toMillis(), first.toMillis() << Math.min(failures - 1, MOST_DOUBLINGS));
        return Duration.ofMillis(ceiling / 2 + random.nextLong(ceiling / 2 + 1));
    }
}
