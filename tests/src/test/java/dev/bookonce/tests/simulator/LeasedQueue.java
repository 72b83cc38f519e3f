package dev.bookonce.tests.simulator;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.bookonce.contract.json.Json;
import dev.bookonce.queue.DeadLetters;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.queue.Queue.Envelope;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** SQS FIFO with its Lambda mapping. A group goes to one worker at a time, until that worker's lease runs out. */
final class LeasedQueue implements Queue, DeadLetters {
    static final Duration LEASE = Duration.ofMinutes(2);

    private static final Duration DEDUPLICATION = Duration.ofMinutes(5);
    private static final Duration POLLING = Duration.ofMillis(300);
    private static final int RECEIVES_BEFORE_DEAD = 5;

    private static final class Queued {
        final String id;
        final Envelope envelope;
        Instant leasedUntil = Instant.MIN;
        int receives;

        Queued(int id, Envelope envelope) {
            this.id = "message-" + id;
            this.envelope = envelope;
        }

        /** A copy, since a worker that has stalled still holds the one of an earlier receive. */
        SQSEvent.SQSMessage asReceived() {
            var record = new SQSEvent.SQSMessage();
            record.setMessageId(id);
            record.setBody(envelope.body());
            record.setAttributes(
                    Map.of("MessageGroupId", envelope.group(), "ApproximateReceiveCount", Integer.toString(receives)));
            return record;
        }
    }

    private final String name;
    private final int batchSize;
    private final Stage stage;
    private final Function<SQSEvent, Optional<List<String>>> function;
    private final Map<String, Instant> sent = new HashMap<>();
    private final List<Envelope> accepted = new ArrayList<>();
    private final List<Queued> waiting = new ArrayList<>();
    private final List<Queued> dead = new ArrayList<>();

    /** @param function returns the ids of the messages that failed, or nothing if the whole invocation did */
    LeasedQueue(String name, int batchSize, Stage stage, Function<SQSEvent, Optional<List<String>>> function) {
        this.name = name;
        this.batchSize = batchSize;
        this.stage = stage;
        this.function = function;
    }

    @Override
    public synchronized void send(List<Envelope> envelopes) {
        for (Envelope envelope : envelopes) {
            Instant before = sent.get(envelope.deduplicationId());
            if (before == null || !before.plus(DEDUPLICATION).isAfter(stage.now())) {
                sent.put(envelope.deduplicationId(), stage.now());
                accepted.add(envelope);
                waiting.add(new Queued(accepted.size(), envelope));
                stage.within(POLLING, this::poll);
            }
        }
    }

    /** Every webhook that was not dropped as a repeat. */
    synchronized Stream<Message.Delivery> deliveries() {
        return List.copyOf(accepted).stream()
                .map(envelope -> Json.read(envelope.body(), Message.class))
                .filter(Message.Delivery.class::isInstance)
                .map(Message.Delivery.class::cast);
    }

    @Override
    public synchronized long count() {
        return dead.size();
    }

    @Override
    public synchronized int redriveSome() {
        List<Queued> some = dead.subList(0, Math.min(10, dead.size()));
        int moved = some.size();
        some.forEach(message -> message.receives = 0);
        waiting.addAll(some);
        some.clear();
        stage.within(POLLING, this::poll);
        return moved;
    }

    @Override
    public String toString() {
        return name;
    }

    private void poll() {
        List<Queued> batch = receive();
        if (batch.isEmpty()) {
            return;
        }
        stage.within(POLLING, this::poll);
        stage.scheduler.after(LEASE, this::poll);
        var event = new SQSEvent();
        event.setRecords(batch.stream().map(Queued::asReceived).toList());
        function.apply(event).ifPresent(failed -> settle(batch, failed));
    }

    private synchronized List<Queued> receive() {
        var locked = new HashSet<String>();
        var batch = new ArrayList<Queued>();
        int most = stage.dice.between(1, batchSize);
        for (Queued message : List.copyOf(waiting)) {
            if (message.leasedUntil.isAfter(stage.now())) {
                locked.add(message.envelope.group());
            } else if (message.receives == RECEIVES_BEFORE_DEAD) {
                waiting.remove(message);
                dead.add(message);
            } else if (batch.size() < most && !locked.contains(message.envelope.group())) {
                message.receives++;
                message.leasedUntil = stage.now().plus(LEASE);
                batch.add(message);
            }
        }
        return batch;
    }

    private synchronized void settle(List<Queued> batch, List<String> failed) {
        batch.stream().filter(message -> !failed.contains(message.id)).forEach(waiting::remove);
        if (!waiting.isEmpty()) {
            stage.within(POLLING, this::poll);
        }
    }
}
