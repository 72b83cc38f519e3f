package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A year of orders that is back-filled and then audited, against the standard plan's bucket, on a simulated clock. */
final class History {
    private static final int ORDERS = 6000;
    private static final int BOOKED = 2000;
    private static final Duration CALL = Duration.ofMillis(150);

    private final World world;
    private final PracticeShopify shop;
    private final ShopBooks books;
    private final Instant from;

    /** Its orders are paid at once, and last changed in no order. Some later ones are booked, and not yet audited. */
    private History(Path directory) {
        world = new World(directory);
        shop = world.newShopify(PracticeShopify.DOMAIN);
        from = world.ports().now();
        var orders = new ArrayList<PracticeOrder>();
        for (int order = 0; order < ORDERS; order++) {
            world.pass(Duration.ofDays(365).dividedBy(ORDERS));
            orders.add(shop.place(Orders.ordinary()));
        }
        Collections.shuffle(orders, new Random(1));
        orders.forEach(order -> {
            world.pass(Duration.ofSeconds(1));
            order.touch();
        });
        shop.webhooks().drain();
        world.pass(Duration.ofDays(1));
        books = world.connect(shop, settings -> {});
        IntStream.range(0, BOOKED).forEach(order -> shop.place(Orders.ordinary()));
        world.pass(Duration.ofHours(1));
        world.sweep();
        world.pass(Duration.ofSeconds(1));
        world.ports().http().serve(shop.domain(), request -> {
            world.pass(CALL);
            return Network.to(shop).send(request);
        });
        shop.api().limitRate(2000, 100);
    }

    static List<Figure> measure() throws IOException {
        try (var scratch = Scratch.create()) {
            Path directory = scratch.path();
            var alone = new History(directory.resolve("alone"));
            Spent backfill = alone.backfill();
            long outOfOrder = alone.invoicesOutOfDateOrder();
            Spent audit = alone.audit();
            var beside = new History(directory.resolve("beside"));
            beside.books.call("POST", "/audits", "").ok();
            return List.of(
                    Figure.of("A back-fill's points an order", backfill.points() / ORDERS, "")
                            .atMost(12),
                    Figure.of("Its invoice numbers out of date order", (double) outOfOrder, "")
                            .atMost(0),
                    Figure.of("Its time with an audit due", beside.backfill().minutes() / backfill.minutes(), "x")
                            .atMost(1.1),
                    Figure.of("The first audit's points an order", audit.points() / (ORDERS + BOOKED), "")
                            .atMost(12));
        }
    }

    private record Spent(double points, double minutes) {}

    private Spent backfill() {
        books.call("POST", "/backfill", Json.write(Map.of("from", from))).ok();
        return until(() -> books.get("/backfill").path("state").asString().equals("complete"));
    }

    private Spent audit() {
        world.pass(Duration.ofHours(2));
        books.call("POST", "/audits", "").ok();
        return until(() -> books.get("/audits").at("/items/0/orders").asInt(0) == ORDERS + BOOKED);
    }

    private long invoicesOutOfDateOrder() {
        List<String> dates = books.data("invoice.issued").stream()
                .skip(BOOKED)
                .map(invoice -> invoice.path("date").asString())
                .toList();
        assertThat(dates).hasSize(ORDERS);
        return IntStream.range(1, ORDERS)
                .filter(next -> dates.get(next).compareTo(dates.get(next - 1)) < 0)
                .count();
    }

    /** The schedule fires every five minutes, however long its jobs took. */
    private Spent until(BooleanSupplier done) {
        Instant started = world.ports().now();
        long before = shop.api().pointsSpent();
        world.runJobs();
        for (int run = 1; !done.getAsBoolean(); run++) {
            assertThat(run).isLessThan(100);
            Instant due = started.plus(world.ports().sweepEvery().multipliedBy(run));
            world.pass(Duration.between(world.ports().now(), due));
            world.reconcile(due);
            world.process();
        }
        return new Spent(
                (double) (shop.api().pointsSpent() - before),
                Duration.between(started, world.ports().now()).toMillis() / 60e3);
    }
}
