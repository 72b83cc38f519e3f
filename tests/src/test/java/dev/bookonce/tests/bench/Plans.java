package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.tests.store.MemoryTable;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How fast one shop's orders are booked on each of Shopify's plans, on a simulated clock, from an empty bucket. */
final class Plans {
    private static final int ORDERS = 2000;
    private static final int PLUS = 1000;
    private static final int SECONDS_IN_A_BUCKET = 20;
    private static final Duration CALL = Duration.ofMillis(150);

    /** A shop's job runs for four minutes in five. The catch-up has jobs of its own. */
    private static final double BACKFILL_AT_WORK = 0.8;

    private World world;
    private final PracticeShopify shop;
    private final ShopBooks books;
    private final int pointsASecond;

    private Plans(Path directory, int pointsASecond) {
        this.pointsASecond = pointsASecond;
        world = new World(directory, new DistantTable(new MemoryTable(), time -> world.pass(time)));
        shop = world.newShopify(PracticeShopify.DOMAIN);
        books = world.connect(shop, settings -> {});
        world.ports().http().serve(shop.domain(), request -> {
            world.pass(CALL);
            return Network.to(shop).send(request);
        });
    }

    static List<Figure> measure() throws IOException {
        var figures = new ArrayList<Figure>();
        try (var scratch = Scratch.create()) {
            for (int rate : List.of(100, 200, PLUS, 2000)) {
                String plan = String.format(Locale.ROOT, "At %,d points a second: ", rate);
                double backfill = BACKFILL_AT_WORK * new Plans(scratch.path(), rate).backfill();
                figures.add(speed(plan + "the catch-up", new Plans(scratch.path(), rate).catchUp(), rate));
                figures.add(speed(plan + "a back-fill, with its pauses", backfill, rate));
                figures.add(Figure.of(plan + "a back-fill of 100,000", 100_000 / backfill / 60, "hours"));
            }
        }
        return figures;
    }

    /** On the smaller plans the rate limit alone sets the speed, so they have no target. */
    private static Figure speed(String what, double ordersAMinute, int pointsASecond) {
        Figure figure = Figure.of(what, ordersAMinute, "orders/min");
        return pointsASecond < PLUS ? figure : figure.atLeast(9000);
    }

    private double catchUp() {
        List<Delivery> webhooks = Stream.generate(() -> shop.delivery(shop.place(Orders.ordinary()), Topic.ORDERS_PAID))
                .limit(ORDERS)
                .toList();
        shop.api().failWith("THROTTLED");
        world.deliver(webhooks);
        shop.api().recover();
        return ordersAMinute();
    }

    private double backfill() {
        Instant from = world.ports().now().minusSeconds(1);
        IntStream.range(0, ORDERS).forEach(order -> shop.place(Orders.ordinary()));
        world.pass(Duration.ofDays(1));
        world.connect(
                shop, settings -> settings.put("bookFrom", world.ports().now().toString()));
        world.sweep();
        books.call("POST", "/backfill", Json.write(Map.of("from", from))).ok();
        return ordersAMinute();
    }

    /** From the first invoice to the last that the waiting jobs issue. */
    private double ordersAMinute() {
        shop.api().limitRate(SECONDS_IN_A_BUCKET * pointsASecond, pointsASecond);
        shop.api().emptyBucket();
        world.runJobs();
        List<Instant> times = books.feed().stream()
                .filter(entry -> entry.path("type").asString().equals("invoice.issued"))
                .map(entry -> Instant.parse(entry.path("at").asString()))
                .toList();
        assertThat(times).hasSize(ORDERS);
        return ORDERS
                * 60e3
                / (double) Duration.between(times.get(0), times.get(ORDERS - 1)).toMillis();
    }
}
