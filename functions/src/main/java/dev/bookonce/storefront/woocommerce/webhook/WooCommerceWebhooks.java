package dev.bookonce.storefront.woocommerce.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.ShopDomain;
import dev.bookonce.storefront.Webhook;
import dev.bookonce.storefront.WebhookBody;
import dev.bookonce.storefront.WebhookReader;
import dev.bookonce.storefront.WebhookSignature;
import dev.bookonce.storefront.WebhookSubject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The headers of WooCommerce's webhooks. None of them names the shop for certain, so each shop has a path of its own. */
public final class WooCommerceWebhooks implements WebhookReader {
    private static final String SIGNATURE = "x-wc-webhook-signature";
    private static final String TOPIC = "x-wc-webhook-topic";
    private static final String DELIVERY_ID = "x-wc-webhook-delivery-id";
    private static final Pattern TOPIC_FORM = Pattern.compile("[a-z0-9_.]{1,80}");
    private static final Pattern PING = Pattern.compile("webhook_id=\\d{1,20}");
    private static final int LONGEST_PING = 32;

    /** Those that WordPress decodes in a secret before it signs with it, by the character that each stands for. */
    private static final Map<String, Pattern> ENTITIES = Map.of(
            "&", Pattern.compile("&(amp|#0*38|#[xX]0*26);"),
            "<", Pattern.compile("&(lt|#0*60);"),
            ">", Pattern.compile("&(gt|#0*62);"),
            "\"", Pattern.compile("&(quot|#0*34|#[xX]0*22);"),
            "'", Pattern.compile("&(#0*39|#[xX]0*27);"));

    private static final Pattern ENTITY = Pattern.compile("&#?\\w+;");

    /** Those that WooCommerce would send with the body. */
    public static Map<String, String> headers(String topic, String deliveryId, byte[] body, String secret) {
        return Map.of(TOPIC, topic, DELIVERY_ID, deliveryId, SIGNATURE, WebhookSignature.of(body, decoded(secret)));
    }

    @Override
    public boolean isPing(Webhook webhook) {
        return !hasSignature(webhook)
                && webhook.body().length <= LONGEST_PING
                && PING.matcher(new String(webhook.body(), UTF_8)).matches();
    }

    @Override
    public boolean hasSignature(Webhook webhook) {
        return webhook.header(SIGNATURE).isPresent();
    }

    @Override
    public Optional<String> shopOf(Webhook webhook) {
        return webhook.addressee().filter(ShopDomain::isExact);
    }

    @Override
    public boolean isSignedWith(List<String> secrets, Webhook webhook) {
        return WebhookSignature.isValid(
                webhook.header(SIGNATURE).orElse(""),
                webhook.body(),
                secrets.stream().map(WooCommerceWebhooks::decoded).toList());
    }

    /** A delivery id tells only the second of sending: all that one subscription sends in that second share it. */
    @Override
    public Labels labelsOf(Webhook webhook) {
        return Labels.of(webhook.header(TOPIC), TOPIC_FORM, webhook.header(DELIVERY_ID));
    }

    @Override
    public WebhookSubject subjectOf(String shop, String topic, Webhook webhook) {
        return WebhookParser.of(topic, webhook.body());
    }

    /** WooCommerce sends no privacy requests, so the body is an order's. */
    @Override
    public Person personIn(WebhookSubject.Kind request, byte[] body) {
        JsonNode billing =
                WebhookBody.skim(body, Set.of("billing"), order -> order.path("billing"), why -> Json.object());
        return new Person(
                null,
                billing.path("email").stringValue(""),
                billing.path("phone").stringValue(""),
                List.of());
    }

    private static String decoded(String secret) {
        return ENTITY.matcher(secret)
                .replaceAll(found -> ENTITIES.entrySet().stream()
                        .filter(entity ->
                                entity.getValue().matcher(found.group()).matches())
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(found.group()));
    }
}
