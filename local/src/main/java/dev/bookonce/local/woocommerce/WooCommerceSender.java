package dev.bookonce.local.woocommerce;

import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.local.Sender;
import dev.bookonce.storefront.WebhookReader;
import dev.bookonce.storefront.woocommerce.webhook.Topic;
import dev.bookonce.storefront.woocommerce.webhook.WooCommerceWebhooks;
import java.util.Map;
import java.util.UUID;

/** Sends bodies as WooCommerce would. */
public final class WooCommerceSender implements Sender {
    @Override
    public String usualTopic() {
        return Topic.ORDER_CREATED.header();
    }

    @Override
    public String topicOfAChange() {
        return Topic.ORDER_UPDATED.header();
    }

    @Override
    public boolean isTopic(String topic) {
        return topic.matches("[a-z_]+\\.[a-z0-9_]+");
    }

    @Override
    public boolean carriesAWholeOrder(String topic) {
        return topic.matches("order\\.(?!deleted).*");
    }

    @Override
    public WebhookReader reader() {
        return new WooCommerceWebhooks();
    }

    @Override
    public Map<String, String> headers(ShopSettings shop, String topic, byte[] body) {
        return WooCommerceWebhooks.headers(
                topic, UUID.randomUUID().toString(), body, shop.webhookSecrets().get(0));
    }
}
