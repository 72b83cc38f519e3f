package dev.bookonce.local;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.local.shopify.ShopifySender;
import dev.bookonce.local.woocommerce.WooCommerceSender;
import dev.bookonce.storefront.WebhookReader;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Sends bodies as one platform would, for {@code bookonce send}.
 *
 * @param usualTopic that of a new order
 * @param topics the form that all its topics have
 * @param wholeOrders the topics whose body is a whole order
 */
public record Sender(
        String usualTopic,
        String topicOfAChange,
        Pattern topics,
        Pattern wholeOrders,
        WebhookReader reader,
        Signer signer) {
    /** Makes the headers of a webhook. */
    public interface Signer {
        Map<String, String> headers(String shop, String topic, String eventId, byte[] body, String secret);
    }

    static Sender of(Platform platform) {
        return switch (platform) {
            case SHOPIFY -> ShopifySender.create();
            case WOOCOMMERCE -> WooCommerceSender.create();
            case PRESTASHOP ->
                throw new Trouble(
                        "PrestaShop sends no webhooks, so there are none to send for it. The sweep finds its orders, and 'bookonce retry ID' reads one now.");
        };
    }

    boolean isTopic(String topic) {
        return topics.matcher(topic).matches();
    }

    boolean carriesAWholeOrder(String topic) {
        return wholeOrders.matcher(topic).matches();
    }

    /** Signed, and with a new event id. */
    Map<String, String> headers(ShopSettings shop, String topic, byte[] body) {
        return signer.headers(
                shop.domain(),
                topic,
                UUID.randomUUID().toString(),
                body,
                shop.webhookSecrets().get(0));
    }
}
