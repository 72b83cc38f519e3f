package dev.bookonce.storefront.shopify.admin;

import java.time.Duration;
import java.time.Instant;
import tools.jackson.databind.JsonNode;

/** What is known of a shop's rate limit: its level when Shopify last said, and how fast it refills. */
final class Bucket {
    /** The share that background work leaves in the bucket, so that live orders always find it. */
    private static final double RESERVE = 0.6;

    private static final double LONGEST_SECONDS = 86_400;

    private double maximum;
    private double level;
    private double restoreRate;
    private Instant at = Instant.EPOCH;

    /** A reply that says nothing of the limit leaves what is known. */
    synchronized void observe(JsonNode throttleStatus, Instant now) {
        if (!throttleStatus.isObject()) {
            return;
        }
        maximum = throttleStatus.path("maximumAvailable").doubleValue(0);
        level = throttleStatus.path("currentlyAvailable").doubleValue(0);
        restoreRate = throttleStatus.path("restoreRate").doubleValue(0);
        at = now;
    }

    /** How long until the bucket holds that many points. */
    synchronized Duration until(double points, Instant now) {
        if (restoreRate <= 0) {
            return Duration.ZERO;
        }
        double seconds = Math.max(0, Math.min(points, maximum) - levelAt(now)) / restoreRate;
        return Duration.ofMillis((long) Math.ceil(Math.min(seconds, LONGEST_SECONDS) * 1000));
    }

    /** How long until that many points can be spent without touching the reserve. */
    synchronized Duration untilSpare(int points, Instant now) {
        return until(maximum * RESERVE + points, now);
    }

    private double levelAt(Instant now) {
        return Math.min(maximum, level + restoreRate * Duration.between(at, now).toMillis() / 1000);
    }
}
