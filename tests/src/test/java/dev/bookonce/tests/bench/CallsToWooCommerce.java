package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Counts the calls that a WooCommerce shop gets from functions that already know its zone, currency and statuses. */
final class CallsToWooCommerce {
    private static final int BACK_FILLED = 1000;
    private static final int MOST_RUNS = 20;

    private final World world;
    private final PracticeWooCommerce shop;
    private final ShopBooks books;
    private final Instant opened;

    private CallsToWooCommerce(Path directory) {
        world = new World(directory);
        shop = world.serve(new PracticeWooCommerce(world.ports().clock()));
        opened = world.ports().now();
        for (int order = 0; order < BACK_FILLED; order++) {
            world.pass(Duration.ofHours(1));
            shop.place(Orders.ordinary());
        }
        world.pass(Duration.ofDays(1));
        books = world.connect(shop, settings -> {});
        world.sweep();
        live(() -> shop.place(Orders.ordinary()));
    }

    static List<Figure> measure() throws IOException {
        try (var scratch = Scratch.create()) {
            return new CallsToWooCommerce(scratch.path()).figures();
        }
    }

    private List<Figure> figures() {
        long live = live(() -> shop.place(Orders.ordinary()));
        assertThat(books.issued()).hasSize(2);
        long refunded = live(() -> shop.place(Orders.ordinary()).refund(Orders.sku(0), 1));
        world.sweep();
        assertThat(books.issued()).hasSize(4);
        world.sweep();
        long idle = callsOf(world::sweep);
        long backfill = callsOf(this::backfill);
        assertThat(books.issued()).hasSize(4 + BACK_FILLED);
        return List.of(
                Figure.of("A live order", (double) live, "calls").atMost(1),
                Figure.of("A read of one that has refunds", (double) refunded, "calls")
                        .atMost(2),
                Figure.of("A back-fill, for each 100 orders", backfill * 100.0 / BACK_FILLED, "calls")
                        .atMost(5),
                Figure.of("An idle sweep", (double) idle, "calls").atMost(2));
    }

    private long live(Runnable sale) {
        sale.run();
        return callsOf(() -> world.deliver(shop.drainWebhooks()));
    }

    private void backfill() {
        books.call("POST", "/backfill", Json.write(Map.of("from", opened))).ok();
        for (int run = 0; !books.get("/backfill").path("state").asString().equals("complete"); run++) {
            assertThat(run).isLessThan(MOST_RUNS);
            world.sweep();
        }
    }

    private long callsOf(Runnable work) {
        long before = shop.api().callCount();
        work.run();
        return shop.api().callCount() - before;
    }
}
