package dev.bookonce.contract.settings;

import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Words;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A path on the public address that takes webhooks.
 *
 * @param domain the shop, for a platform whose webhooks do not name theirs; otherwise null
 */
public record WebhookRoute(Platform platform, @Nullable String domain) {
    public static final WebhookRoute SHOPIFY = new WebhookRoute(Platform.SHOPIFY, null);

    private static final String ROOT = "/webhooks/";

    public static WebhookRoute of(ShopSettings shop) {
        return of(shop.platform(), shop.domain());
    }

    public static WebhookRoute of(Platform platform, String domain) {
        return new WebhookRoute(platform, platform.isSelfHosted() ? domain : null);
    }

    /** Empty if the path is no route. The domain is as the caller wrote it, and need not be a shop's. */
    public static Optional<WebhookRoute> at(String path) {
        for (Platform platform : Platform.values()) {
            String own = new WebhookRoute(platform, null).path();
            if (platform.isSelfHosted() && platform.sendsWebhooks() && path.startsWith(own + "/")) {
                return Optional.of(new WebhookRoute(
                        platform, path.substring(own.length() + 1).toLowerCase(Locale.ROOT)));
            }
        }
        return Optional.of(SHOPIFY).filter(route -> route.path().equals(path));
    }

    /**
     * Where the shop is to send its webhooks.
     *
     * @param stacks the stack's address for Shopify's, beside which the other routes lie
     */
    public static URI urlFor(ShopSettings shop, URI stacks) {
        if (shop.webhookUrl() != null) {
            return shop.webhookUrl();
        }
        return shop.platform().isSelfHosted() ? stacks.resolve(".." + of(shop).path()) : stacks;
    }

    public String path() {
        return ROOT + Words.joined("/", Json.name(platform), domain);
    }

    /** Whether the address ends in another route than this one. Any other path may be that of a proxy. */
    boolean isMissedBy(URI url) {
        String path = url.getPath().substring(Math.max(0, url.getPath().lastIndexOf(ROOT)));
        return !path.equals(path()) && (at(path).isPresent() || path.equals(new WebhookRoute(platform, null).path()));
    }
}
