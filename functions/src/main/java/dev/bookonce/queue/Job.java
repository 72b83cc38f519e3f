package dev.bookonce.queue;

import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Digest;
import java.time.Instant;

/** One shop's turn to be reconciled. The scheduled time is the run's key. */
public record Job(String shop, Instant scheduledAt) {

    public Queue.Envelope envelope() {
        return new Queue.Envelope(shop, Digest.of(shop, scheduledAt), Json.write(this));
    }
}
