package dev.bookonce.practice.shopify.webhooks;

import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.shopify.PracticeShopify;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One signed webhook. Sending it twice is a retry. Its body shows the moment of its event, but is built on first use. */
public final class Delivery implements SignedWebhook {
    /** What the deliveries of one action have in common. */
    record Event(String id, String domain, Instant at, String secret) {}

    private final Topic topic;
    private final Event event;
    private final String webhookId;
    private final Supplier<byte[]> writer;
    private byte @Nullable [] body;

    Delivery(Topic topic, Event event, String webhookId, Supplier<byte[]> writer) {
        this.topic = topic;
        this.event = event;
        this.webhookId = webhookId;
        this.writer = writer;
    }

    public Topic topic() {
        return topic;
    }

    public String eventId() {
        return event.id();
    }

    @Override
    public String path() {
        return "/webhooks/shopify";
    }

    @Override
    public synchronized byte[] body() {
        if (body == null) {
            body = writer.get();
        }
        return body.clone();
    }

    @Override
    public Map<String, String> headers() {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.put("Content-Type", "application/json");
        headers.put("X-Shopify-Topic", topic.header());
        headers.put("X-Shopify-Shop-Domain", event.domain());
        headers.put("X-Shopify-API-Version", PracticeShopify.API_VERSION);
        headers.put("X-Shopify-Hmac-Sha256", SignedWebhook.signature(event.secret(), body()));
        headers.put("X-Shopify-Webhook-Id", webhookId);
        headers.put("X-Shopify-Event-Id", event.id());
        headers.put("X-Shopify-Triggered-At", event.at().toString());
        return headers;
    }

    @Override
    public String toString() {
        return topic.header() + " at " + event.at();
    }
}
