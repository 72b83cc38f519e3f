package dev.bookonce.practice.shopify.admin;

import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;

/** Shopify's leaky bucket of query points. */
final class Bucket {
    private final Clock clock;
    private final int size;
    private final int pointsPerSecond;
    private double available;
    private Instant measuredAt;

    Bucket(Clock clock, int size, int pointsPerSecond) {
        this.clock = clock;
        this.size = size;
        this.pointsPerSecond = pointsPerSecond;
        available = size;
        measuredAt = clock.instant();
    }

    synchronized boolean take(int points) {
        refill();
        if (points > available) {
            return false;
        }
        available -= points;
        return true;
    }

    synchronized void giveBack(int points) {
        available = Math.min(size, available + points);
    }

    synchronized void empty() {
        refill();
        available = 0;
    }

    synchronized Map<String, Object> status() {
        return new TreeMap<>(
                Map.of("maximumAvailable", (double) size, "currentlyAvailable", (int) available, "restoreRate", (double)
                        pointsPerSecond));
    }

    private void refill() {
        Instant now = clock.instant();
        long millis = Math.max(0, now.toEpochMilli() - measuredAt.toEpochMilli());
        available = Math.min(size, available + millis * (double) pointsPerSecond / 1000);
        measuredAt = now;
    }
}
