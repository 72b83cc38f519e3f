package dev.bookonce.stats;

import dev.bookonce.contract.api.TimelineItem;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The times at which one topic and body reached ingest. Each after the first is a repeat, wherever it was dropped.
 *
 * @param times the arrival times, by the id of their log line; only the first hundred are kept
 * @param outcomeLine the id of the log line that gave the first arrival's outcome; empty until that line is read, and null in
 *     an older row whose outcome is already counted
 */
record Arrivals(
        String topic, Map<String, Instant> times, @Nullable String outcomeLine) {

    private static final int MOST_LISTED = 1 + TimelineItem.Duplicate.MOST_LISTED;
    private static final String AWAITED = "";

    static Arrivals none(String topic) {
        return new Arrivals(topic, Map.of(), AWAITED);
    }

    Arrivals plus(String id, Instant at) {
        var more = new LinkedHashMap<>(times);
        more.putIfAbsent(id, at);
        return more.size() > MOST_LISTED ? this : new Arrivals(topic, more, outcomeLine);
    }

    boolean isFirst(String id) {
        return times.keySet().iterator().next().equals(id);
    }

    /** Keeps only the first log line that reports an outcome. */
    Arrivals withOutcomeLine(String id) {
        return AWAITED.equals(outcomeLine) ? new Arrivals(topic, times, id) : this;
    }
}
