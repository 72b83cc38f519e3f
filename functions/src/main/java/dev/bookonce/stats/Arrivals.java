package dev.bookonce.stats;

import dev.bookonce.contract.api.TimelineItem;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Each time that one topic and body reached ingest. Every one after the first is a repeat, whether the queue dropped it
 * or the processor did.
 *
 * @param times when, by the id of the log line that said so; only the first hundred are listed
 * @param outcomeLine the id of the log line whose outcome is counted for the first arrival, and empty until there is one;
 *     null in a row from before this was kept, whose outcome has been counted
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

    /** Only the first line to tell of an outcome is kept. */
    Arrivals withOutcomeLine(String id) {
        return AWAITED.equals(outcomeLine) ? new Arrivals(topic, times, id) : this;
    }
}
