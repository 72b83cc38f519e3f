package dev.bookonce.local.stack;

import dev.bookonce.lambda.Features;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.support.Threads;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Keeps the practice shop trading, and delivers its webhooks as Shopify might: a few twice, and a few never. */
final class Trading implements AutoCloseable {
    private static final Duration BETWEEN_STEPS = Duration.ofSeconds(5);
    private static final int ONE_IN = 12;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Threads.named("trade"));
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI webhookUrl;

    /** It waits for the back-fill, so that the invoices are numbered by date. */
    Trading(Practice practice, Features features) {
        webhookUrl = features.ports().webhookUrl();
        timer.execute(() -> deliver(practice.stray(), 1));
        var unused = timer.scheduleWithFixedDelay(
                () -> {
                    try {
                        if (!features.jobProgress().isBackfilling(PracticeShopify.DOMAIN)) {
                            practice.trade().forEach(webhook -> deliver(webhook, timesToDeliver()));
                        }
                    } catch (RuntimeException e) {
                        features.ports()
                                .telemetry()
                                .event("local.failed")
                                .error(e)
                                .log();
                    }
                },
                0,
                BETWEEN_STEPS.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    private static int timesToDeliver() {
        int luck = ThreadLocalRandom.current().nextInt(ONE_IN);
        return luck < 2 ? 2 * luck : 1;
    }

    private void deliver(Delivery webhook, int times) {
        var request = HttpRequest.newBuilder(webhookUrl).POST(HttpRequest.BodyPublishers.ofByteArray(webhook.body()));
        webhook.headers().forEach(request::header);
        IntStream.range(0, times)
                .forEach(time -> http.sendAsync(request.build(), HttpResponse.BodyHandlers.discarding())
                        .join());
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
