package dev.bookonce.local.queue;

import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import dev.bookonce.queue.DeadLetters;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * SQS FIFO and its dead letters on the local table, so that a message outlives the process. Each change is written
 * before it is remembered. A restart forgets only who was working on what, and which repeats to drop.
 */
public final class TableQueue implements PolledQueue, DeadLetters {
    private static final Duration DEDUPLICATION = Duration.ofMinutes(5);
    private static final int REDRIVEN_AT_ONCE = 10;

    /** @param id rises from the head of the queue to its tail */
    record Queued(String id, String group, String body, int receives) {}

    private final Table table;
    private final CellList<Queued> shelf;
    private final Clock clock;
    private final NavigableMap<String, Queued> messages = new TreeMap<>();
    private final Map<String, Instant> hiddenUntil = new HashMap<>();

    /** By deduplication id, oldest first. */
    private final Map<String, Instant> sentAt = new LinkedHashMap<>();

    private long lastId;

    /** Takes up whatever an earlier run left under this name. */
    public TableQueue(Table table, String name, Clock clock) {
        this.table = table;
        this.clock = clock;
        shelf = new CellList<>("queue#" + name, "", Queued.class);
        shelf.stream(table).forEach(message -> messages.put(message.id(), message));
        lastId = messages.isEmpty() ? 0 : Long.parseLong(messages.lastKey());
    }

    @Override
    public synchronized void send(List<Envelope> envelopes) {
        Instant now = clock.instant();
        var times = sentAt.values().iterator();
        while (times.hasNext() && !times.next().plus(DEDUPLICATION).isAfter(now)) {
            times.remove();
        }
        for (Envelope envelope : envelopes) {
            if (!sentAt.containsKey(envelope.deduplicationId())) {
                save(List.of(atTheTail(envelope.group(), envelope.body())), List.of());
                sentAt.put(envelope.deduplicationId(), now);
                notifyAll();
            }
        }
    }

    /** The receive is counted first. So a full disk hands nothing out, and makes no dead letters. */
    @Override
    public synchronized List<SQSMessage> receive(int most, Duration patience) {
        if (ready(1).isEmpty()) {
            try {
                TimeUnit.NANOSECONDS.timedWait(this, patience.toNanos());
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
                return List.of();
            }
        }
        List<Queued> batch = ready(most).stream()
                .map(next -> new Queued(next.id(), next.group(), next.body(), next.receives() + 1))
                .toList();
        save(batch, List.of());
        batch.forEach(message -> hiddenUntil.put(message.id(), Instant.MAX));
        return batch.stream().map(TableQueue::record).toList();
    }

    @Override
    public synchronized void finish(List<SQSMessage> batch, Set<String> failed) {
        List<String> ids = batch.stream().map(SQSMessage::getMessageId).toList();
        // All of them, so that one which cannot be deleted comes again too.
        ids.forEach(id -> hiddenUntil.put(id, clock.instant().plus(RETRY)));
        save(List.of(), ids.stream().filter(id -> !failed.contains(id)).toList());
        notifyAll();
    }

    @Override
    public synchronized long count() {
        return dead().count();
    }

    @Override
    public synchronized int redriveSome() {
        List<Queued> letters = dead().limit(REDRIVEN_AT_ONCE).toList();
        save(
                letters.stream()
                        .map(letter -> atTheTail(letter.group(), letter.body()))
                        .toList(),
                letters.stream().map(Queued::id).toList());
        notifyAll();
        return letters.size();
    }

    private List<Queued> ready(int most) {
        var ready = new ArrayList<Queued>();
        var busyGroups = new HashSet<String>();
        for (Queued message : messages.values()) {
            if (ready.size() == most) {
                break;
            }
            if (isHidden(message)) {
                busyGroups.add(message.group());
            } else if (message.receives() < RECEIVES_BEFORE_DEAD && !busyGroups.contains(message.group())) {
                ready.add(message);
            }
        }
        return ready;
    }

    /** A dead letter stays where it was, and is passed over. */
    private Stream<Queued> dead() {
        return messages.values().stream()
                .filter(message -> message.receives() >= RECEIVES_BEFORE_DEAD && !isHidden(message));
    }

    private boolean isHidden(Queued message) {
        return hiddenUntil.getOrDefault(message.id(), Instant.MIN).isAfter(clock.instant());
    }

    private Queued atTheTail(String group, String body) {
        return new Queued(CellList.id(++lastId), group, body, 0);
    }

    private void save(List<Queued> changed, List<String> deleted) {
        Write[] writes = Stream.concat(
                        changed.stream().map(message -> shelf.cell(message.id()).set(message)),
                        deleted.stream().map(id -> shelf.cell(id).delete()))
                .toArray(Write[]::new);
        if (writes.length > 0) {
            table.write(writes);
        }
        changed.forEach(message -> messages.put(message.id(), message));
        deleted.forEach(messages::remove);
        deleted.forEach(hiddenUntil::remove);
    }

    private static SQSMessage record(Queued message) {
        var record = new SQSMessage();
        record.setMessageId(message.id());
        record.setBody(message.body());
        record.setAttributes(Map.of(
                "MessageGroupId", message.group(), "ApproximateReceiveCount", Integer.toString(message.receives())));
        return record;
    }
}
