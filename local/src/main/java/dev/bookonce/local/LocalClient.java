package dev.bookonce.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.client.ApiClient;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.contract.settings.WebhookRoute;
import dev.bookonce.local.stack.Practice;
import dev.bookonce.support.Waiter;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Talks to a local stack about one shop: as the shop on the webhook port, and as a reader on the other. */
final class LocalClient {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(100);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI webhookUrl;
    private final URI apiUrl;
    private final Platform platform;
    private final ShopClient shop;

    /** @param webhookUrl any address on the webhook port */
    LocalClient(URI webhookUrl, URI apiUrl, ShopSettings shop) {
        this.webhookUrl = webhookUrl.resolve(WebhookRoute.of(shop).path());
        this.apiUrl = apiUrl;
        platform = shop.platform();
        this.shop = ApiClient.local(apiUrl).shop(shop.domain());
    }

    void deliver(Map<String, String> headers, byte[] body) {
        var request = HttpRequest.newBuilder(webhookUrl).POST(BodyPublishers.ofByteArray(body));
        headers.forEach(request::header);
        int status = send(request).statusCode();
        if (status != 200) {
            throw new Trouble("The webhook was answered " + status
                    + (status == 401
                            ? ". Give 'send' the same --shops as 'local'."
                            : ". The log of 'bookonce local' says why."));
        }
    }

    void takeIn(byte[] order, String place) {
        HttpResponse<byte[]> reply = send(HttpRequest.newBuilder(apiUrl.resolve(Practice.intakeOf(platform)))
                .POST(BodyPublishers.ofByteArray(order)));
        if (reply.statusCode() == 422) {
            throw new InvalidInput(place, "is not a whole order: " + new String(reply.body(), UTF_8));
        }
        if (reply.statusCode() == 503) {
            throw new Trouble("The practice shop did not take the order in. " + new String(reply.body(), UTF_8));
        }
        if (reply.statusCode() != 200) {
            throw new Trouble("The local stack has no practice shop. Give 'send' the same --shops as 'local'.");
        }
    }

    ShopClient shop() {
        return shop;
    }

    /** Empty until the order has been processed, as is its timeline. */
    Optional<OrderView> order(String id) {
        return shop.at("orders", id).find(OrderView.class);
    }

    List<TimelineItem> timeline(String orderId) {
        return order(orderId).isEmpty() ? List.of() : shop.timeline(orderId);
    }

    /** Returns when the condition holds or the time is up. */
    void await(Duration patience, BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(patience);
        while (!condition.getAsBoolean() && Instant.now().isBefore(deadline)) {
            Waiter.REAL.sleep(POLL);
        }
    }

    private HttpResponse<byte[]> send(HttpRequest.Builder builder) {
        HttpRequest request = builder.timeout(TIMEOUT).build();
        try {
            return http.send(request, BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new Trouble(
                    "Nothing answers on port " + request.uri().getPort() + ". Start it with: bookonce local", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Trouble("Interrupted.", e);
        }
    }
}
