package dev.bookonce.support;

import java.time.Duration;
import java.time.Instant;
import java.util.random.RandomGenerator;

/**
 * A pause that doubles with each failure, up to a limit. Half of it is random, so that rivals fall out of step.
 *
 * @param atOnce how many failures are followed by no pause
 */
public record Backoff(int atOnce, Duration first, Duration longest) {
    /** Most races are lost to one passing commit, which is over by the time that the refusal comes. */
    public static final Backoff AFTER_RACE = new Backoff(3, Duration.ofMillis(20), Duration.ofSeconds(1));

    private static final int MOST_DOUBLINGS = 30;

    public Backoff(Duration first, Duration longest) {
        this(0, first, longest);
    }

    /** For work that keeps no count of its failures: the next try comes after a share of the time spent so far. */
    public static Instant nextTry(Instant since, Instant now, int share, Duration longest) {
        return now.plus(Bounds.min(Duration.between(since, now).dividedBy(share), longest));
    }

    /** @param failures how many there have been, from 1 */
    Duration after(int failures, RandomGenerator random) {
        if (failures <= atOnce) {
            return Duration.ZERO;
        }
        long ceiling =
                Math.min(longest.toMillis(), first.toMillis() << Math.min(failures - atOnce - 1, MOST_DOUBLINGS));
        return Duration.ofMillis(ceiling / 2 + random.nextLong(ceiling / 2 + 1));
    }
}
