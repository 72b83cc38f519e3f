package dev.bookonce.local.shopify;

import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.storefront.Webhook;
import dev.bookonce.storefront.WebhookSubject;
import dev.bookonce.storefront.shopify.webhook.ShopifyWebhooks;
import java.util.Map;
import java.util.UUID;

/** A body that {@code bookonce send} posts, as Shopify would. */
public record SentWebhook(ShopSettings shop, String topic, Webhook unsigned) {
    public SentWebhook(ShopSettings shop, String topic, byte[] body) {
        this(shop, topic, new Webhook(Map.of(), body));
    }

    public WebhookSubject subject() {
        return new ShopifyWebhooks().subjectOf(shop.domain(), topic, unsigned);
    }

    /** Signed, and with a new event id. */
    public Map<String, String> headers() {
        return ShopifyWebhooks.headers(
                shop.domain(),
                topic,
                UUID.randomUUID().toString(),
                unsigned.body(),
                shop.webhookSecrets().get(0));
    }
}
