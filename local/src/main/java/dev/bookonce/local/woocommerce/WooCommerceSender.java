package dev.bookonce.local.woocommerce;

import dev.bookonce.local.Sender;
import dev.bookonce.storefront.woocommerce.webhook.Topic;
import dev.bookonce.storefront.woocommerce.webhook.WooCommerceWebhooks;
import java.util.regex.Pattern;

/** Sends bodies as WooCommerce would. */
public final class WooCommerceSender {
    private WooCommerceSender() {}

    public static Sender create() {
        return new Sender(
                Topic.ORDER_CREATED.header(),
                Topic.ORDER_UPDATED.header(),
                Pattern.compile("[a-z_]+\\.[a-z0-9_]+"),
                Pattern.compile("order\\.(?!deleted).*"),
                new WooCommerceWebhooks(),
                (shop, topic, eventId, body, secret) -> WooCommerceWebhooks.headers(topic, eventId, body, secret));
    }
}
