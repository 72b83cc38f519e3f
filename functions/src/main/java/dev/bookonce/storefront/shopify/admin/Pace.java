package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.support.Sleeper;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Decides how long a caller waits for the rate limit, and gives up when that is too long. */
record Pace(Urgency urgency, Bucket bucket, Clock clock, Sleeper sleeper, Instant deadline) {
    private static final Duration LONGEST_ATTENDED_PAUSE = Duration.ofSeconds(5);
    /** A call gets back most of what it requests. No page of everyday orders keeps more than this. */
    private static final int MOST_SPENT = 400;

    /** In the order in which they get the points. */
    enum Urgency {
        /** It never waits, since the other shops would wait with it. */
        WORKER,
        /** A person is waiting for the answer. */
        ATTENDED,
        /** It waits until its call fits. */
        CATCH_UP,
        /** It waits until its call leaves the reserve alone. */
        BACKGROUND
    }

    Pace extendedBy(Duration time) {
        return new Pace(urgency, bucket, clock, sleeper, deadline.plus(time));
    }

    /** @param requested the points that the call is expected to ask for */
    void beforeCall(int requested) {
        Instant now = clock.instant();
        pause(
                switch (urgency) {
                    case ATTENDED -> Duration.ZERO;
                    case WORKER, CATCH_UP -> bucket.until(requested, now);
                    case BACKGROUND -> bucket.untilSpare(Math.min(requested, MOST_SPENT), now);
                });
    }

    void pause(Duration wait) {
        if (clock.instant().isAfter(deadline)) {
            throw new ShopifyTrouble(
                    ShopifyTrouble.Kind.OUT_OF_TIME, "There was no time left to read it from Shopify.");
        }
        if (wait.compareTo(Duration.ZERO) <= 0) {
            return;
        }
        if (urgency == Urgency.WORKER
                || clock.instant().plus(wait).isAfter(deadline)
                || (urgency == Urgency.ATTENDED && wait.compareTo(LONGEST_ATTENDED_PAUSE) > 0)) {
            throw throttled();
        }
        sleeper.sleep(wait);
    }

    static ShopifyTrouble throttled() {
        return new ShopifyTrouble(ShopifyTrouble.Kind.OUT_OF_TIME, "Shopify is throttling the shop's API calls.");
    }
}
