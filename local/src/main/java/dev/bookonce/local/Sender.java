package dev.bookonce.local;

import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.local.shopify.ShopifySender;
import dev.bookonce.local.woocommerce.WooCommerceSender;
import dev.bookonce.storefront.WebhookReader;
import java.util.Map;

/** Sends bodies as one platform would, for {@code bookonce send}. */
public interface Sender {
    /** That of a new order. */
    String usualTopic();

    /** That of an order which has changed. */
    String topicOfAChange();

    boolean isTopic(String topic);

    boolean carriesAWholeOrder(String topic);

    WebhookReader reader();

    /** Signed, and with a new event id. */
    Map<String, String> headers(ShopSettings shop, String topic, byte[] body);

    static Sender of(Platform platform) {
        return switch (platform) {
            case SHOPIFY -> new ShopifySender();
            case WOOCOMMERCE -> new WooCommerceSender();
        };
    }
}
