package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.lambda.Features;
import dev.bookonce.local.stack.LocalApp;
import dev.bookonce.local.stack.LocalOptions;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.support.Sleeper;
import dev.bookonce.support.Threads;
import dev.bookonce.tests.aws.Loopback;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Six hundred orders at once on the local stack, against the standard plan's bucket, and a quiet shop beside them. */
final class FlashSale {
    private static final int ORDERS = 600;
    private static final int BUCKET = 2000;
    private static final int POINTS_A_SECOND = 100;
    private static final Duration CALL = Duration.ofMillis(150);
    private static final int SENDERS = 8;
    private static final int QUIET_ORDERS = 9;

    private final PracticeShopify busy = new PracticeShopify("busy.myshopify.com", Clock.systemUTC());
    private final PracticeShopify quiet = new PracticeShopify("quiet.myshopify.com", Clock.systemUTC());
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private FlashSale() {}

    static List<Figure> measure() throws Exception {
        var sale = new FlashSale();
        try (var data = Scratch.create();
                Loopback busy = distant(sale.busy);
                Loopback quiet = distant(sale.quiet);
                LocalApp app = LocalApp.start(
                        new LocalOptions(0, 0, data.path(), Duration.ofMinutes(5), null),
                        List.of(settings(sale.busy, busy), settings(sale.quiet, quiet)))) {
            return sale.on(app);
        }
    }

    private List<Figure> on(LocalApp app) throws Exception {
        double idle = quietOrder(app);
        List<PracticeOrder> orders = Stream.generate(() -> busy.place(Orders.ordinary()))
                .limit(ORDERS)
                .toList();
        Sleeper.REAL.sleep(Duration.ofSeconds(1));
        orders.forEach(PracticeOrder::touch);
        List<Delivery> webhooks = busy.webhooks().drain();
        assertThat(webhooks).hasSize(5 * ORDERS);
        busy.api().limitRate(BUCKET, POINTS_A_SECOND);
        long spentBefore = busy.api().pointsSpent();

        long started = System.nanoTime();
        ExecutorService senders = Executors.newFixedThreadPool(SENDERS, Threads.named("sender"));
        for (Future<Integer> sent : senders.invokeAll(webhooks.stream()
                .<Callable<Integer>>map(webhook -> () -> post(app, webhook))
                .toList())) {
            assertThat(sent.get()).isEqualTo(200);
        }
        senders.shutdown();
        // The queue is first in, first out, so the burst is off it when this one is through.
        bookQuietOrder(app);
        double during = quietOrder(app);
        assertThat(invoices(app, busy))
                .as("invoices while the quiet shop was timed")
                .isLessThan(ORDERS);
        awaitInvoices(app, busy, ORDERS, Duration.ofMillis(100));
        double seconds = (System.nanoTime() - started) / 1e9;

        double spent = (double) (busy.api().pointsSpent() - spentBefore);
        return List.of(
                Figure.of("600 orders, five webhooks each", seconds, "s"),
                Figure.of("Points an order", spent / ORDERS, "").atMost(17),
                Figure.of(
                                "Against the time that the bucket needs for them",
                                seconds / ((spent - BUCKET) / POINTS_A_SECOND),
                                "x")
                        .atMost(1.25),
                Figure.of("A quiet shop's order, idle", idle / 1000, "ms"),
                Figure.of("The same during the catch-up", during / idle, "x").atMost(3));
    }

    private double quietOrder(LocalApp app) throws Exception {
        return Timing.medians(QUIET_ORDERS, 1, () -> Timing.of(() -> bookQuietOrder(app)))[0];
    }

    private void bookQuietOrder(LocalApp app) throws Exception {
        long before = invoices(app, quiet);
        assertThat(post(app, quiet.delivery(quiet.place(Orders.ordinary()), Topic.ORDERS_PAID)))
                .isEqualTo(200);
        awaitInvoices(app, quiet, before + 1, Duration.ofMillis(5));
    }

    private int post(LocalApp app, Delivery webhook) throws IOException, InterruptedException {
        var request =
                HttpRequest.newBuilder(app.webhookUrl()).POST(HttpRequest.BodyPublishers.ofByteArray(webhook.body()));
        webhook.headers().forEach(request::header);
        return client.send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static void awaitInvoices(LocalApp app, PracticeShopify shop, long count, Duration every) {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(10));
        while (invoices(app, shop) < count) {
            assertThat(Instant.now()).isBefore(deadline);
            Sleeper.REAL.sleep(every);
        }
    }

    private static long invoices(LocalApp app, PracticeShopify shop) {
        return new Features(app.ports())
                .feeds()
                .of(shop.domain())
                .head()
                .last(DocumentKind.INVOICE)
                .running();
    }

    private static ShopSettings settings(PracticeShopify shop, Loopback server) {
        return SettingsReader.read(
                Json.object(Rig.settings(shop)).put("adminUrl", server.url().toString()));
    }

    private static Loopback distant(PracticeShopify shop) throws IOException {
        return new Loopback(exchange -> {
            Thread.sleep(CALL.toMillis());
            ShopServer.answer(shop, exchange);
        });
    }
}
