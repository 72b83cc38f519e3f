package dev.bookonce.storefront.woocommerce.rest;

import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.runtime.Http;
import dev.bookonce.storefront.CircuitBreaker;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.Storefront;
import dev.bookonce.storefront.Urgency;
import dev.bookonce.storefront.WebhookReader;
import dev.bookonce.storefront.woocommerce.webhook.WooCommerceWebhooks;
import dev.bookonce.support.Waiter;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The way to every WooCommerce shop. It remembers what each has said of itself, and how fast it answers. */
public final class WooCommerce implements Storefront {
    /** What is remembered of one shop. It is forgotten when the settings change, since those may name another server or key. */
    record Memory(ShopSettings settings, CircuitBreaker http, Pace pace, Recollection facts) {}

    private final Http http;
    private final Clock clock;
    private final Waiter waiter;
    private final Map<String, Memory> memories = new ConcurrentHashMap<>();

    public WooCommerce(Http http, Clock clock, Waiter waiter) {
        this.http = http;
        this.clock = clock;
        this.waiter = waiter;
    }

    @Override
    public ShopApi api(ShopSettings settings, Urgency urgency, Instant deadline) {
        Memory memory = memories.compute(
                settings.domain(),
                (domain, known) -> known != null && known.settings().equals(settings)
                        ? known
                        : new Memory(
                                settings,
                                new CircuitBreaker(Platform.WOOCOMMERCE, http, clock),
                                new Pace(clock, waiter),
                                new Recollection(clock)));
        return new WooCommerceApi(new RestApi(memory, urgency, deadline, clock));
    }

    @Override
    public WebhookReader webhooks() {
        return new WooCommerceWebhooks();
    }
}
