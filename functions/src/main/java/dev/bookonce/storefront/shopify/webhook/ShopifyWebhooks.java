package dev.bookonce.storefront.shopify.webhook;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.ShopDomain;
import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.Webhook;
import dev.bookonce.storefront.WebhookReader;
import dev.bookonce.storefront.WebhookSignature;
import dev.bookonce.storefront.WebhookSubject;
import dev.bookonce.storefront.WebhookSubject.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** The headers of Shopify's webhooks, and its privacy requests. */
public final class ShopifyWebhooks implements WebhookReader {
    private static final String SIGNATURE = "x-shopify-hmac-sha256";
    private static final Pattern TOPIC = Pattern.compile("[a-z_/]{1,80}");

    /** A privacy request may hold a number that is too large for a BigDecimal, and none of its numbers is money. */
    private static final ObjectReader REQUEST =
            Json.MAPPER.reader().without(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    /** Those that Shopify would send with the body. */
    public static Map<String, String> headers(String shop, String topic, String eventId, byte[] body, String secret) {
        return Map.of(
                "x-shopify-shop-domain",
                shop,
                "x-shopify-topic",
                topic,
                "x-shopify-event-id",
                eventId,
                SIGNATURE,
                WebhookSignature.of(body, secret));
    }

    @Override
    public boolean hasSignature(Webhook webhook) {
        return webhook.header(SIGNATURE).isPresent();
    }

    @Override
    public Optional<String> shopOf(Webhook webhook) {
        return webhook.header("x-shopify-shop-domain")
                .map(name -> name.toLowerCase(Locale.ROOT))
                .filter(ShopDomain::isExact);
    }

    @Override
    public boolean isSignedWith(List<String> secrets, Webhook webhook) {
        return WebhookSignature.isValid(webhook.header(SIGNATURE).orElse(""), webhook.body(), secrets);
    }

    @Override
    public Labels labelsOf(Webhook webhook) {
        return Labels.of(
                webhook.header("x-shopify-topic"),
                TOPIC,
                webhook.header("x-shopify-event-id").or(() -> webhook.header("x-shopify-webhook-id")));
    }

    @Override
    public WebhookSubject subjectOf(String shop, String topic, Webhook webhook) {
        WebhookSubject subject = WebhookParser.of(shop, topic, webhook.body());
        boolean test = webhook.header("x-shopify-test")
                .filter("true"::equalsIgnoreCase)
                .isPresent();
        return test && subject.kind() == Kind.ORDER ? subject.withKind(Kind.VANISHING_ORDER) : subject;
    }

    @Override
    public Person personIn(Kind request, byte[] body) {
        JsonNode json = REQUEST.readTree(body);
        return new Person(
                Ids.parse(json.at("/customer/id")).orElse(null),
                json.at("/customer/email").stringValue(""),
                json.at("/customer/phone").stringValue(""),
                json.path(request == Kind.DATA_REQUEST ? "orders_requested" : "orders_to_redact")
                        .valueStream()
                        .flatMap(id -> Ids.parse(id).stream())
                        .distinct()
                        .toList());
    }
}
