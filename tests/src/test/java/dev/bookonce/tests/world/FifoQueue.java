package dev.bookonce.tests.world;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.bookonce.queue.DeadLetters;
import dev.bookonce.queue.Queue;
import dev.bookonce.queue.Queue.Envelope;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** SQS FIFO on the test's clock: five minutes of deduplication, and dead letters. */
public final class FifoQueue implements Queue, DeadLetters {
    private static final Duration DEDUPLICATION = Duration.ofMinutes(5);
    private static final int RECEIVES_BEFORE_DEAD = 5;

    private final Clock clock;
    private final Map<String, Instant> sent = new HashMap<>();
    private final Map<String, Envelope> waiting = new LinkedHashMap<>();
    private final Map<String, Integer> failures = new HashMap<>();
    private final List<Envelope> dead = new ArrayList<>();
    private int lastId;
    private Runnable afterSend = () -> {};

    public FifoQueue(Clock clock) {
        this.clock = clock;
    }

    @Override
    public synchronized void send(List<Envelope> envelopes) {
        for (Envelope envelope : envelopes) {
            Instant before = sent.get(envelope.deduplicationId());
            if (before == null || !before.plus(DEDUPLICATION).isAfter(clock.instant())) {
                sent.put(envelope.deduplicationId(), clock.instant());
                waiting.put("message-" + ++lastId, envelope);
            }
        }
        afterSend.run();
    }

    /** Lets the consumer work while the sender is still at it. */
    public synchronized void afterEachSend(Runnable consumer) {
        afterSend = consumer;
    }

    public synchronized int size() {
        return waiting.size();
    }

    /** The oldest messages. They stay in the queue until they are settled. */
    public synchronized SQSEvent receive(int most) {
        var event = new SQSEvent();
        event.setRecords(waiting.entrySet().stream()
                .limit(most)
                .map(message -> {
                    var record = new SQSEvent.SQSMessage();
                    record.setMessageId(message.getKey());
                    record.setBody(message.getValue().body());
                    record.setAttributes(Map.of(
                            "MessageGroupId",
                            message.getValue().group(),
                            "ApproximateReceiveCount",
                            Integer.toString(failures.getOrDefault(message.getKey(), 0) + 1)));
                    return record;
                })
                .toList());
        return event;
    }

    /** Deletes what was not reported as failed, as Lambda does. */
    public synchronized void finish(SQSEvent batch, Collection<String> failed) {
        for (SQSEvent.SQSMessage record : batch.getRecords()) {
            String id = record.getMessageId();
            if (!failed.contains(id)) {
                waiting.remove(id);
            } else if (failures.merge(id, 1, Integer::sum) >= RECEIVES_BEFORE_DEAD) {
                dead.add(waiting.remove(id));
            }
        }
    }

    @Override
    public synchronized long count() {
        return dead.size();
    }

    @Override
    public synchronized int redriveSome() {
        List<Envelope> some = dead.subList(0, Math.min(10, dead.size()));
        int moved = some.size();
        some.forEach(envelope -> waiting.put("message-" + ++lastId, envelope));
        some.clear();
        return moved;
    }
}
