package dev.bookonce.shopify.admin;

import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.support.Sleeper;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Decides how long a caller waits for the rate limit, and gives up when that is too long. */
final class Pace {
    /** A worker that waited longer for one shop would be missed by the others. */
    private static final Duration LONGEST_LIVE_PAUSE = Duration.ofSeconds(5);

    /** About what a page of orders costs, or one order read whole. */
    static final int TYPICAL_COST = 45;

    private enum Urgency {
        LIVE,
        BACKGROUND
    }

    private final Urgency urgency;
    private final Bucket bucket;
    private final Clock clock;
    private final Sleeper sleeper;
    private final Instant deadline;

    private Pace(Urgency urgency, Bucket bucket, Clock clock, Sleeper sleeper, Instant deadline) {
        this.urgency = urgency;
        this.bucket = bucket;
        this.clock = clock;
        this.sleeper = sleeper;
        this.deadline = deadline;
    }

    static Pace live(Bucket bucket, Clock clock, Sleeper sleeper, Instant deadline) {
        return new Pace(Urgency.LIVE, bucket, clock, sleeper, deadline);
    }

    static Pace background(Bucket bucket, Clock clock, Sleeper sleeper, Instant deadline) {
        return new Pace(Urgency.BACKGROUND, bucket, clock, sleeper, deadline);
    }

    void beforeCall() {
        pause(urgency == Urgency.LIVE ? Duration.ZERO : bucket.untilSpare(TYPICAL_COST, clock.instant()));
    }

    void setAside(int points) {
        pause(bucket.untilSpare(points, clock.instant()));
        bucket.spend(points, clock.instant());
    }

    void pause(Duration wait) {
        if (clock.instant().isAfter(deadline)) {
            throw new ShopifyTrouble(
                    ShopifyTrouble.Kind.OUT_OF_TIME, "There was no time left to read it from Shopify.");
        }
        if (clock.instant().plus(wait).isAfter(deadline)
                || (urgency == Urgency.LIVE && wait.compareTo(LONGEST_LIVE_PAUSE) > 0)) {
            throw throttled();
        }
        if (wait.compareTo(Duration.ZERO) > 0) {
            sleeper.sleep(wait);
        }
    }

    static ShopifyTrouble throttled() {
        return new ShopifyTrouble(ShopifyTrouble.Kind.OUT_OF_TIME, "Shopify is throttling the shop's API calls.");
    }
}
