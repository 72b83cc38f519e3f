package dev.bookonce.local.shopify;

import dev.bookonce.local.Sender;
import dev.bookonce.storefront.shopify.webhook.ShopifyWebhooks;
import dev.bookonce.storefront.shopify.webhook.Topic;
import java.util.regex.Pattern;

/** Sends bodies as Shopify would. */
public final class ShopifySender {
    private ShopifySender() {}

    public static Sender create() {
        return new Sender(
                Topic.ORDERS_CREATE.header(),
                Topic.ORDERS_UPDATED.header(),
                Pattern.compile("[a-z_/]+"),
                Pattern.compile("orders/(?!delete|edited).*"),
                new ShopifyWebhooks(),
                ShopifyWebhooks::headers);
    }
}
