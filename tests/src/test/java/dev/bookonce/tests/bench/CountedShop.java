package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.StoredRows;
import dev.bookonce.tests.world.World;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** A connected shop with earlier orders to back-fill, and the requests that it gets. */
final class CountedShop {
    static final int BACK_FILLED = 1000;
    private static final int MOST_RUNS = 20;

    final World world;
    final PracticeShop shop;
    final ShopBooks books;
    private final Instant opened;
    private final List<URI> requests = new CopyOnWriteArrayList<>();
    private long backfillCommits;

    CountedShop(PracticePlatform platform, Path directory) {
        world = new World(directory);
        shop = platform.open("counted", world.ports().clock());
        Http api = Network.to(shop);
        world.ports().http().serve(shop.domain(), request -> {
            requests.add(request.url());
            return api.send(request);
        });
        opened = world.ports().now();
        for (int order = 0; order < BACK_FILLED; order++) {
            world.pass(Duration.ofHours(1));
            shop.place(Orders.ordinary());
        }
        world.pass(Duration.ofDays(1));
        books = world.connect(shop, settings -> {});
        world.sweep();
    }

    List<URI> requestsOf(Runnable work) {
        requests.clear();
        work.run();
        return List.copyOf(requests);
    }

    void backfill() {
        int before = books.issued().size();
        long commitsBefore = commits();
        books.call("POST", "/backfill", Json.write(Map.of("from", opened))).ok();
        for (int run = 0; !books.get("/backfill").path("state").asString().equals("complete"); run++) {
            assertThat(run).isLessThan(MOST_RUNS);
            world.sweep();
        }
        assertThat(books.issued()).hasSize(before + BACK_FILLED);
        backfillCommits = commits() - commitsBefore;
    }

    static Figure forEach100Orders(List<URI> ofTheBackfill) {
        return Figure.of("A back-fill, for each 100 orders", ofTheBackfill.size() * 100.0 / BACK_FILLED, "calls");
    }

    /** Of the last {@link #backfill}. A shop commits once per round trip to the table, so the fewer, the faster. */
    Figure commitsForEach100Orders() {
        return Figure.of("Its commits, for each 100 orders", backfillCommits * 100.0 / BACK_FILLED, "")
                .atMost(15);
    }

    /** Each commit that books something writes the counters once. */
    private long commits() {
        return new StoredRows(shop.domain())
                .counters()
                .read(world.ports().table())
                .version();
    }
}
