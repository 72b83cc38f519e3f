package dev.bookonce.practice.woocommerce.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.woocommerce.orders.Site;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/** One post to a webhook's address. WooCommerce sends it once, whatever the answer. */
public final class Delivery implements SignedWebhook {
    private final String path;
    private final Map<String, String> headers;
    private final String body;
    private final IntConsumer answers;

    private Delivery(String path, Map<String, String> headers, String body, IntConsumer answers) {
        this.path = path;
        this.headers = headers;
        this.body = body;
        this.answers = answers;
    }

    /** The unsigned form that tries a new webhook's address. Its answer counts for nothing. */
    static Delivery ping(Subscription to) {
        return new Delivery(
                to.path(),
                Map.of("Content-Type", "application/x-www-form-urlencoded"),
                "webhook_id=" + to.id(),
                status -> {});
    }

    /** Its id comes from the webhook and the second alone, so different orders can share it. */
    static Delivery signed(Subscription to, String source, Instant at, String body) {
        Map<String, String> headers = Map.of(
                "Content-Type", "application/json",
                "X-WC-Webhook-Source", source + "/",
                "X-WC-Webhook-Topic", to.topic().slug(),
                "X-WC-Webhook-Resource", to.topic().resource(),
                "X-WC-Webhook-Event", to.topic().event(),
                "X-WC-Webhook-Signature", SignedWebhook.signature(to.secret(), body.getBytes(UTF_8)),
                "X-WC-Webhook-ID", Integer.toString(to.id()),
                "X-WC-Webhook-Delivery-ID", "%016x%016x".formatted(to.id(), at.getEpochSecond()));
        return new Delivery(to.path(), headers, body, to::answered);
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public Map<String, String> headers() {
        Map<String, String> copy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        copy.putAll(headers);
        copy.put("User-Agent", "WooCommerce/" + Site.VERSION + " Hookshot");
        return copy;
    }

    @Override
    public byte[] body() {
        return body.getBytes(UTF_8);
    }

    @Override
    public void answered(int status) {
        answers.accept(status);
    }

    @Override
    public String toString() {
        return headers.getOrDefault("X-WC-Webhook-Topic", "ping");
    }
}
