package dev.bookonce.practice.woocommerce.webhooks;

import static dev.bookonce.practice.woocommerce.orders.Spelling.object;
import static dev.bookonce.practice.woocommerce.orders.Spelling.putDate;

import java.net.URI;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What WooCommerce calls a webhook: one topic, sent to one address until it has failed too often. */
public final class Subscription {
    private static final int FAILURES_ALLOWED = 6;
    private static final String ACTIVE = "active";

    private final int id;
    private final Topic topic;
    private final Instant createdAt;
    private final ObjectNode settings = object().put("name", "")
            .put("status", ACTIVE)
            .put("delivery_url", "")
            .put("secret", "never-shown");
    private int failures;

    Subscription(int id, Topic topic, Instant createdAt) {
        this.id = id;
        this.topic = topic;
        this.createdAt = createdAt;
    }

    public int id() {
        return id;
    }

    public Topic topic() {
        return topic;
    }

    public synchronized boolean isActive() {
        return settings.path("status").asString().equals(ACTIVE);
    }

    /** Switching it on again keeps the count of failures, so that one more disables it. */
    public synchronized void change(JsonNode changes) {
        List.copyOf(settings.propertyNames()).stream()
                .filter(changes::hasNonNull)
                .forEach(name -> settings.put(name, changes.path(name).asString()));
    }

    /** No reply shows the secret. */
    public synchronized ObjectNode json(ZoneId zone) {
        ObjectNode json = settings.deepCopy()
                .put("id", id)
                .put("topic", topic.slug())
                .put("resource", topic.resource())
                .put("event", topic.event());
        putDate(json, "date_created", createdAt, zone);
        putDate(json, "date_modified", null, zone);
        return json.without("secret");
    }

    synchronized String path() {
        return URI.create(settings.path("delivery_url").asString()).getPath();
    }

    synchronized String secret() {
        return settings.path("secret").asString();
    }

    synchronized void answered(int status) {
        failures = status >= 200 && status <= 302 ? 0 : failures + 1;
        if (failures > FAILURES_ALLOWED) {
            settings.put("status", "disabled");
        }
    }
}
