package dev.bookonce.support;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The one way to wait: for a given time, or between the tries of something that can fail. */
public record Waiter(Sleeper sleeper, RandomGenerator random) {
    public static final Waiter REAL =
            new Waiter(Sleeper.REAL, () -> ThreadLocalRandom.current().nextLong());

    public void sleep(Duration time) {
        sleeper.sleep(time);
    }

    /** For a try that is scheduled, and not waited for. */
    public Duration pauseAfter(int failures, Backoff backoff) {
        return backoff.after(failures, random);
    }

    /** Returns whether any time was spent. */
    public boolean backOff(int failures, Backoff backoff) {
        Duration pause = pauseAfter(failures, backoff);
        if (!pause.isZero()) {
            sleep(pause);
        }
        return !pause.isZero();
    }

    /** Tries until there is a result. Empty if the last try had none either. */
    public <T> Optional<T> retry(int mostTries, Backoff backoff, Supplier<Optional<T>> attempt) {
        Optional<T> result = attempt.get();
        for (int failures = 1; result.isEmpty() && failures < mostTries; failures++) {
            backOff(failures, backoff);
            result = attempt.get();
        }
        return result;
    }

    /** Tries again after each failure that may pass. Any other is thrown, and so is the last. */
    public <T> T retryOn(Predicate<RuntimeException> mayPass, int mostTries, Backoff backoff, Supplier<T> attempt) {
        for (int tried = 1; ; tried++) {
            try {
                return attempt.get();
            } catch (RuntimeException e) {
                if (tried == mostTries || !mayPass.test(e)) {
                    throw e;
                }
                backOff(tried, backoff);
            }
        }
    }
}
