package dev.bookonce.storefront.woocommerce.rest;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.json.Json;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.selfhosted.Recollection;
import dev.bookonce.storefront.woocommerce.webhook.Topic;
import dev.bookonce.support.Digest;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** A shop's webhooks. WooCommerce retries no delivery, and disables a webhook whose deliveries keep failing. */
record Subscriptions(RestApi api, URI url) {
    static final List<String> TOPICS =
            Stream.of(Topic.values()).map(Topic::header).toList();
    static final String READ_ONLY =
            "The key can only read, so BookOnce makes no webhooks. The sweep alone keeps the same books, a few minutes later.";

    private static final String MAY_WRITE = "may write";

    /** The topics that have no active webhook to our address. */
    List<String> missing() {
        return missing(ours());
    }

    /** Asks by a batch of no changes, which a key that can only read is refused. */
    boolean mayWrite() {
        return api.post("/webhooks/batch", Json.object(), Refusals.KEY_REFUSED)
                .reply()
                .succeeded();
    }

    ShopApi.Subscribed repair() {
        Map<String, Node> ours = ours();
        List<String> missing = missing(ours);
        for (String topic : TOPICS) {
            Node webhook = ours.get(topic);
            boolean inOrder = webhook != null && isActive(webhook) && name().equals(Texts.of(webhook, "name"));
            if (!inOrder && !save(topic, webhook)) {
                return new ShopApi.Subscribed(List.of(), List.of(), missing.isEmpty() ? null : READ_ONLY);
            }
        }
        return new ShopApi.Subscribed(missing, List.of(), null);
    }

    /** False if the key can only read. That is remembered, so that a sweep does not try again each time. */
    private boolean save(String topic, @Nullable Node existing) {
        Recollection facts = api.shop().facts();
        if (facts.find(MAY_WRITE, Boolean.class).orElse(true)) {
            ObjectNode webhook = Json.object()
                    .put("name", name())
                    .put("status", "active")
                    .put("topic", topic)
                    .put("delivery_url", url.toString())
                    .put("secret", secret());
            facts.put(
                    MAY_WRITE,
                    api.post(
                                    existing == null ? "/webhooks" : "/webhooks/" + Texts.id(existing),
                                    webhook,
                                    Refusals.KEY_REFUSED)
                            .reply()
                            .succeeded());
        }
        return facts.find(MAY_WRITE, Boolean.class).orElse(true);
    }

    /** By topic. Of two for one topic, an active one is taken. */
    private Map<String, Node> ours() {
        return api.all("/webhooks", Map.of("_fields", "id,name,status,topic,delivery_url"), "webhooks").stream()
                .filter(webhook -> url.toString().equals(Texts.of(webhook, "delivery_url")))
                .collect(toMap(
                        webhook -> webhook.text("topic"),
                        webhook -> webhook,
                        (one, other) -> isActive(one) ? one : other));
    }

    private static List<String> missing(Map<String, Node> ours) {
        return TOPICS.stream()
                .filter(topic -> Stream.ofNullable(ours.get(topic)).noneMatch(Subscriptions::isActive))
                .toList();
    }

    private static boolean isActive(Node webhook) {
        return webhook.text("status").equals("active");
    }

    /** The shop never shows a webhook's secret, so the name says which one it has. */
    private String name() {
        return "BookOnce " + Digest.of("name of a webhook", secret()).substring(0, 6);
    }

    private String secret() {
        return api.shop().settings().webhookSecrets().get(0);
    }
}
