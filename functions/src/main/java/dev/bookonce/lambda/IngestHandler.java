package dev.bookonce.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.WebhookRoute;
import dev.bookonce.intake.WebhookIntake;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.storefront.Webhook;
import dev.bookonce.support.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.crac.Core;
import org.crac.Resource;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The Lambda behind {@code POST /webhooks/…}. It parses the event itself, since a typed handler starts more slowly. */
public final class IngestHandler implements RequestStreamHandler, Resource {
    /** Shopify waits five seconds in all, so this leaves time to answer 503 before it gives up. */
    private static final Duration PATIENCE = Duration.ofMillis(3500);

    private static final byte[] ACCEPTED = reply(200, "accepted");
    /** The same for every cause, so that it tells a stranger nothing. */
    private static final byte[] REFUSED = reply(401, "unauthorized");

    private static final byte[] FAILED = reply(503, "try again");

    record Event(
            @Nullable String rawPath,
            @Nullable Map<String, String> headers,
            @Nullable String body,
            @Nullable Boolean isBase64Encoded) {
        /** An event with no path, as from a direct call, is Shopify's. */
        WebhookRoute route() {
            return WebhookRoute.at(requireNonNullElse(rawPath, "")).orElse(WebhookRoute.SHOPIFY);
        }

        Webhook webhook() {
            String text = requireNonNullElse(body, "");
            byte[] bytes =
                    Boolean.TRUE.equals(isBase64Encoded) ? Base64.getDecoder().decode(text) : text.getBytes(UTF_8);
            return new Webhook(requireNonNullElse(headers, Map.of()), bytes, route().domain());
        }
    }

    /** Static, so that the first request reuses the thread that priming started. */
    private static final ExecutorService WORKERS = Executors.newCachedThreadPool(Threads.named("ingest"));

    private final WebhookIntake intake;

    private final Telemetry telemetry;

    public IngestHandler() {
        this(AwsPorts.fromEnvironment());
        Core.getGlobalContext().register(this);
    }

    public IngestHandler(Ports ports) {
        intake = new Features(ports).intake();
        telemetry = ports.telemetry();
    }

    @Override
    public void handleRequest(InputStream input, OutputStream output, @Nullable Context context) throws IOException {
        long started = System.nanoTime();
        Event event = Json.MAPPER.readValue(input, Event.class);
        Webhook webhook = event.webhook();
        Telemetry.Line line;
        try {
            WebhookIntake.Result result = inTime(event.route().platform(), webhook);
            output.write(result instanceof WebhookIntake.Refused ? REFUSED : ACCEPTED);
            line = describe(result);
        } catch (ExecutionException | TimeoutException e) {
            output.write(FAILED);
            Throwable cause = requireNonNullElse(e.getCause(), e);
            line = telemetry.event("ingest.failed").error(cause).count(Metric.INGEST_FAILURES);
        }
        Duration took = Duration.ofNanos(System.nanoTime() - started);
        line.measure(Metric.INGEST_LATENCY, took.toMillis()).log();
    }

    @Override
    public void beforeCheckpoint(org.crac.Context<? extends Resource> context)
            throws IOException, GeneralSecurityException {
        Priming.rehearse();
    }

    @Override
    public void afterRestore(org.crac.Context<? extends Resource> context) {
        // Nothing can be stale: this handler has read no secret and opened no connection before its first request.
    }

    /** One time limit covers all the calls. Separate limits would either add up to too much or cut a slow start short. */
    private WebhookIntake.Result inTime(Platform platform, Webhook webhook)
            throws ExecutionException, TimeoutException {
        Future<WebhookIntake.Result> work = WORKERS.submit(() -> intake.take(platform, webhook));
        try {
            return work.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ExecutionException(e);
        } finally {
            work.cancel(true);
        }
    }

    private Telemetry.Line describe(WebhookIntake.Result result) {
        if (result instanceof WebhookIntake.Pinged) {
            return telemetry.event("ingest.pinged");
        }
        if (result instanceof WebhookIntake.Refused refused) {
            return telemetry
                    .event(Telemetry.INGEST_REFUSED)
                    .with("cause", refused.cause())
                    .with("shop", refused.shop())
                    .count(Metric.DELIVERIES_REFUSED);
        }
        Message.Delivery delivery = ((WebhookIntake.Accepted) result).delivery();
        return telemetry
                .event(Telemetry.DELIVERY_ACCEPTED, delivery.shop())
                .with("orderId", delivery.orderId())
                .with("topic", delivery.topic())
                .with("content", delivery.deduplicationId())
                .with("receivedAt", delivery.receivedAt())
                .count(Metric.DELIVERIES_ACCEPTED);
    }

    private static byte[] reply(int status, String text) {
        ObjectNode reply = Json.object().put("statusCode", status).put("body", text);
        reply.putObject("headers").put("content-type", "text/plain");
        return Json.MAPPER.writeValueAsBytes(reply);
    }
}
