package dev.bookonce.intake;

import dev.bookonce.blob.Blobs;
import dev.bookonce.blob.Payload;
import dev.bookonce.contract.settings.ShopDomain;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.queue.WebhookSubject;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Shops;
import dev.bookonce.storefront.shopify.webhook.Signature;
import dev.bookonce.storefront.shopify.webhook.WebhookParser;
import dev.bookonce.support.Digest;
import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes in one webhook. 200 means that the queue has it. */
public record WebhookIntake(Shops shops, Blobs blobs, Queue orders, Clock clock) {
    private static final Pattern TOPIC = Pattern.compile("[a-z_/]{1,80}");
    private static final Pattern EVENT_ID = Pattern.compile("[\\w-]{1,128}");

    /** What a request came to. */
    public sealed interface Result {}

    public record Accepted(Message.Delivery delivery) implements Result {}

    /** @param shop null unless it is one of ours, so that a stranger's text is never logged */
    public record Refused(String cause, @Nullable String shop) implements Result {}

    /** Throws if the queue, the bucket or the secret store fails. */
    public Result take(Webhook webhook) {
        Optional<String> signature = webhook.header("x-shopify-hmac-sha256");
        if (signature.isEmpty()) {
            return new Refused("no signature", null);
        }
        String domain = webhook.header("x-shopify-shop-domain").orElse("").toLowerCase(Locale.ROOT);
        Optional<Shop> shop = ShopDomain.isExact(domain) ? shops.recent(domain) : Optional.empty();
        if (shop.isEmpty()) {
            return new Refused("unknown shop", null);
        }
        Predicate<Shop> signs = known -> Signature.isValid(
                signature.get(), webhook.body(), known.settings().webhookSecrets());
        // The second look is for a secret that was added a moment ago.
        if (!signs.test(shop.get()) && shops.current(domain).filter(signs).isEmpty()) {
            return new Refused("bad signature", domain);
        }
        Message.Delivery delivery = delivery(domain, webhook);
        orders.send(delivery.envelope());
        return new Accepted(delivery);
    }

    private Message.Delivery delivery(String shop, Webhook webhook) {
        String topic = webhook.header("x-shopify-topic")
                .map(header -> header.toLowerCase(Locale.ROOT))
                .filter(TOPIC.asMatchPredicate())
                .orElse("unknown");
        String eventId = webhook.header("x-shopify-event-id")
                .or(() -> webhook.header("x-shopify-webhook-id"))
                .map(id -> EVENT_ID.matcher(id).matches() ? id : Digest.of(id))
                .orElse(null);
        byte[] body = webhook.body();
        String digest = Digest.ofBytes(body);
        WebhookSubject subject = WebhookParser.of(shop, topic, body);
        if (subject.kind() == WebhookSubject.Kind.ORDER
                && webhook.header("x-shopify-test")
                        .filter("true"::equalsIgnoreCase)
                        .isPresent()) {
            subject = subject.withKind(WebhookSubject.Kind.VANISHING_ORDER);
        }
        Payload payload = Payload.inHaste(body, blobs, "bodies/" + shop + "/" + Digest.of(subject.orderId(), digest));
        return new Message.Delivery(shop, topic, eventId, clock.instant(), digest, subject, payload);
    }
}
