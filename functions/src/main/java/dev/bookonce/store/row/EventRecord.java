package dev.bookonce.store.row;
import dev.bookonce.contract.api.Outcome;

import dev.bookonce.blob.Payload;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A delivery that has been dealt with. That this row exists is what makes a repeat a duplicate.
 *
 * @param body null once erased
 */
public record EventRecord(
        String key,
        String topic,
        @Nullable String eventId,
        Instant receivedAt,
        Outcome outcome,
        @Nullable String reason,
        @Nullable Payload body) {

    public static final Duration KEPT = Duration.ofDays(90);

    public Instant expires() {
        return receivedAt.plus(KEPT);
    }

    public EventRecord withoutBody() {
        return new EventRecord(key, topic, eventId, receivedAt, outcome, reason, null);
    }
}
