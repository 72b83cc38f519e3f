package dev.bookonce.store.row;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Each time that one topic and body reached ingest. Every one after the first is a repeat, whether the queue dropped it
 * or the processor did.
 *
 * @param times when, by the id of the log line that said so; only the first hundred are listed
 */
public record Arrivals(String topic, Map<String, Instant> times) {

    private static final int MOST_LISTED = 100;

    public Arrivals plus(String id, Instant at) {
        var more = new LinkedHashMap<>(times);
        more.putIfAbsent(id, at);
        return more.size() > MOST_LISTED ? this : new Arrivals(topic, more);
    }
}
