package dev.bookonce.queue;

import java.util.List;

/** A FIFO queue's sending end. */
public interface Queue {

    /** Returns once the queue has accepted every message, and throws otherwise. */
    void send(List<Envelope> envelopes);

    default void send(Envelope envelope) {
        send(List.of(envelope));
    }

    /**
     * @param group messages of one group are worked on one at a time
     * @param deduplicationId a second message with the same id within five minutes is dropped
     */
    record Envelope(String group, String deduplicationId, String body) {}
}
