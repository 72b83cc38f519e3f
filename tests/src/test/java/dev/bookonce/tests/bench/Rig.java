package dev.bookonce.tests.bench;

import dev.bookonce.local.store.TableVault;
import dev.bookonce.contract.json.Json;
import dev.bookonce.platform.Telemetry;
import dev.bookonce.platform.Vault;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.queue.Bus;
import dev.bookonce.queue.DeadLetters;
import dev.bookonce.blob.Blobs;
import dev.bookonce.table.Table;
import dev.bookonce.tests.store.MemoryTable;
import dev.bookonce.tests.world.FifoQueue;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.TestClock;
import dev.bookonce.lambda.Ports;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Ports in memory, around any table, for the rows in which a disk would be what was measured. */
class Rig implements Ports {
    /** 23:00 in New York, where the practice shop is. */
    private final TestClock clock = new TestClock(Instant.parse("2026-01-15T04:00:00Z"));

    private final FifoQueue orders = new FifoQueue(clock);
    private final FifoQueue jobs = new FifoQueue(clock);
    private final FifoQueue wakeUps = new FifoQueue(clock);
    private final Network network = new Network();
    private final Vault vault = new TableVault(new MemoryTable());
    private final Map<String, byte[]> objects = new ConcurrentHashMap<>();
    private final Table table;

    Rig(Table table) {
        this.table = table;
    }

    static Map<String, Object> settings(PracticeShop shop) {
        return Map.of(
                "domain",
                shop.domain(),
                "webhookSecrets",
                List.of(shop.webhookSecret()),
                "accessToken",
                shop.accessToken());
    }

    /** A connected shop, whose rate limit is out of the way. */
    PracticeShop newShop(String domain) {
        var shop = new PracticeShop(domain, clock);
        shop.api().limitRate(100_000_000, 100_000_000);
        network.serve(shop);
        newShops().save(SettingsReader.read(Json.object(settings(shop))));
        return shop;
    }

    Counters counters(String domain) {
        return new Layout(domain).counters().value(table).orElse(Counters.ZERO);
    }

    @Override
    public Table table() {
        return table;
    }

    @Override
    public Blobs blobs() {
        return new Blobs() {
            @Override
            public void put(String key, byte[] bytes) {
                objects.put(key, bytes);
            }

            @Override
            public Optional<byte[]> get(String key) {
                return Optional.ofNullable(objects.get(key));
            }

            @Override
            public void delete(String key) {
                objects.remove(key);
            }
        };
    }

    int objects() {
        return objects.size();
    }

    @Override
    public Vault vault() {
        return vault;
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
        return events -> List.of();
    }

    @Override
    public Network http() {
        return network;
    }

    @Override
    public Telemetry telemetry() {
        return new Telemetry(line -> {}, clock, "bookonce");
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
}
