package dev.bookonce.local.shopify;

import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.local.Sender;
import dev.bookonce.storefront.WebhookReader;
import dev.bookonce.storefront.shopify.webhook.ShopifyWebhooks;
import dev.bookonce.storefront.shopify.webhook.Topic;
import java.util.Map;
import java.util.UUID;

/** Sends bodies as Shopify would. */
public final class ShopifySender implements Sender {
    @Override
    public String usualTopic() {
        return Topic.ORDERS_CREATE.header();
    }

    @Override
    public String topicOfAChange() {
        return Topic.ORDERS_UPDATED.header();
    }

    @Override
    public boolean isTopic(String topic) {
        return topic.matches("[a-z_/]+");
    }

    @Override
    public boolean carriesAWholeOrder(String topic) {
        return topic.matches("orders/(?!delete|edited).*");
    }

    @Override
    public WebhookReader reader() {
        return new ShopifyWebhooks();
    }

    @Override
    public Map<String, String> headers(ShopSettings shop, String topic, byte[] body) {
        return ShopifyWebhooks.headers(
                shop.domain(),
                topic,
                UUID.randomUUID().toString(),
                body,
                shop.webhookSecrets().get(0));
    }
}
