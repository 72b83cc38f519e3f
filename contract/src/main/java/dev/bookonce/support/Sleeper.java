package dev.bookonce.support;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Passes time. A simulation moves its clock instead. */
@FunctionalInterface
public interface Sleeper {

    Sleeper REAL = duration -> {
        try {
            TimeUnit.NANOSECONDS.sleep(duration.toNanos());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting", e);
        }
    };

    void sleep(Duration duration);
}
