package dev.bookonce.tests.world;

import dev.bookonce.local.store.FileBlobs;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.local.store.TableVault;
import dev.bookonce.support.Sleeper;
import dev.bookonce.platform.Telemetry;
import dev.bookonce.platform.Vault;
import dev.bookonce.queue.Bus;
import dev.bookonce.queue.DeadLetters;
import dev.bookonce.blob.Blobs;
import dev.bookonce.table.Table;
import dev.bookonce.lambda.Ports;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** The ports of a {@link World}: SQLite and files as a local stack has them, with the queues and time in the test's hands. */
public final class WorldPorts implements Ports, AutoCloseable {
    private final TestClock clock = new TestClock(Instant.parse("2026-01-15T12:00:00Z"));
    private final Random random = new Random(1);
    private final FifoQueue orders = new FifoQueue(clock);
    private final FifoQueue jobs = new FifoQueue(clock);
    private final FifoQueue wakeUps = new FifoQueue(clock);
    private final Network network = new Network();
    private final List<String> log = Collections.synchronizedList(new ArrayList<>());
    private final List<Bus.Event> busEvents = Collections.synchronizedList(new ArrayList<>());
    private final SqliteTable sqlite;
    private final WatchedTable table;
    private final Blobs blobs;
    private volatile Predicate<Bus.Event> busRefuses = event -> false;

    /** @param chooseTable is given the SQLite table, which keeps the secrets in any case */
    WorldPorts(Path directory, UnaryOperator<Table> chooseTable) {
        sqlite = SqliteTable.open(directory.resolve("books.sqlite"));
        table = new WatchedTable(chooseTable.apply(sqlite));
        blobs = new FileBlobs(directory.resolve("bucket"));
    }

    public List<String> log() {
        return List.copyOf(log);
    }

    public List<Bus.Event> busEvents() {
        return List.copyOf(busEvents);
    }

    public void busRefuses(Predicate<Bus.Event> events) {
        busRefuses = events;
    }

    @Override
    public WatchedTable table() {
        return table;
    }

    @Override
    public Blobs blobs() {
        return blobs;
    }

    @Override
    public Vault vault() {
        return new TableVault(sqlite);
    }

    @Override
    public FifoQueue orders() {
        return orders;
    }

    @Override
    public FifoQueue jobs() {
        return jobs;
    }

    @Override
    public FifoQueue wakeUps() {
        return wakeUps;
    }

    @Override
    public DeadLetters deadLetters() {
        return orders;
    }

    @Override
    public Bus bus() {
        return events -> {
            var refused = new ArrayList<Bus.Event>();
            events.forEach(event -> (busRefuses.test(event) ? refused : busEvents).add(event));
            return refused;
        };
    }

    @Override
    public Network http() {
        return network;
    }

    @Override
    public Telemetry telemetry() {
        return new Telemetry(log::add, clock, "test");
    }

    @Override
    public URI webhookUrl() {
        return URI.create("https://bookonce.example/webhooks/shopify");
    }

    @Override
    public Duration sweepEvery() {
        return Duration.ofMinutes(5);
    }

    @Override
    public TestClock clock() {
        return clock;
    }

    @Override
    public Sleeper sleeper() {
        return clock;
    }

    @Override
    public RandomGenerator random() {
        return random;
    }

    @Override
    public void close() {
        sqlite.close();
    }
}
