package dev.bookonce.storefront.shopify.webhook;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.json.Timestamps;
import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.WebhookSubject;
import dev.bookonce.storefront.WebhookSubject.Kind;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.node.ObjectNode;

/** Finds what a signed webhook is about. It reads a few fields and skips the rest, whatever the body's size. */
public final class WebhookParser {
    private static final Set<String> READ = Set.of(
            "id",
            "name",
            "admin_graphql_api_id",
            "order_id",
            "order",
            "order_edit",
            "updated_at",
            "created_at",
            "test",
            "shop_id",
            "shop_domain",
            "orders_requested",
            "orders_to_redact");
    private static final Set<String> SHOP_REDACT = Set.of("shop_id", "shop_domain");
    /** An order's name is passed on only if it is short, and has only characters that SQS accepts. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S} ]{1,64}");

    private static final String ORDER_GID = "gid://shopify/Order/";
    private static final ObjectReader VALUE =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private WebhookParser() {}

    public static WebhookSubject of(String shop, String topicHeader, byte[] bytes) {
        ObjectNode body = Json.object();
        try (JsonParser parser = Json.MAPPER.createParser(bytes)) {
            if (!skim(parser, body)) {
                return WebhookSubject.nowhere(Kind.UNROUTABLE, "The body is not a JSON object.");
            }
        } catch (JacksonException | NumberFormatException e) {
            return WebhookSubject.nowhere(Kind.UNROUTABLE, "The body is not JSON.");
        }
        return privacy(shop, body)
                .orElseGet(() -> Topic.of(topicHeader)
                        .map(topic -> topic.shape() == Topic.Shape.SHOP
                                ? WebhookSubject.to(Kind.UNINSTALL)
                                : order(topic, body))
                        .orElse(WebhookSubject.nowhere(Kind.IGNORED, "The books have no use for this topic.")));
    }

    /** Skipped fields leave one marker between them, so that a body with no other fields can be recognised. */
    private static boolean skim(JsonParser parser, ObjectNode body) {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            return false;
        }
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            if (READ.contains(name)) {
                body.set(name, VALUE.readTree(parser));
            } else {
                parser.skipChildren();
                body.putNull("…");
            }
        }
        return parser.nextToken() == null;
    }

    /** The topic is not signed, so a request to erase is told by the body's own shape and shop. */
    private static Optional<WebhookSubject> privacy(String shop, ObjectNode body) {
        Kind kind;
        if (body.path("orders_to_redact").isArray()) {
            kind = Kind.REDACT_CUSTOMER;
        } else if (body.path("orders_requested").isArray()) {
            kind = Kind.DATA_REQUEST;
        } else if (SHOP_REDACT.equals(Set.copyOf(body.propertyNames()))) {
            kind = Kind.REDACT_SHOP;
        } else {
            return Optional.empty();
        }
        boolean ours = shop.equalsIgnoreCase(body.path("shop_domain").stringValue(""));
        return Optional.of(
                ours
                        ? WebhookSubject.to(kind)
                        : WebhookSubject.nowhere(Kind.IGNORED, "It is a privacy request for another shop."));
    }

    private static WebhookSubject order(Topic topic, ObjectNode body) {
        Optional<String> id = topic.shape() == Topic.Shape.PART
                ? Ids.parse(body.path("order_id"))
                        .or(() -> Ids.parse(body.at("/order_edit/order_id")))
                        .or(() -> ownId(body.path("order")))
                : ownId(body);
        if (id.isEmpty()) {
            return WebhookSubject.nowhere(Kind.UNROUTABLE, "The body names no order.");
        }
        Kind kind = topic == Topic.ORDERS_DELETE || body.path("test").booleanValue(false)
                ? Kind.VANISHING_ORDER
                : Kind.ORDER;
        return topic.shape() == Topic.Shape.WHOLE_ORDER
                ? new WebhookSubject(
                        kind,
                        id.get(),
                        time(body.path("updated_at")),
                        time(body.path("created_at")),
                        body.path("name")
                                .stringValueOpt()
                                .filter(NAME.asMatchPredicate())
                                .orElse(null),
                        null)
                : new WebhookSubject(kind, id.get(), null, null, null, null);
    }

    private static Optional<String> ownId(JsonNode order) {
        Optional<String> number = Ids.parse(order.path("id"));
        String gid = order.path("admin_graphql_api_id").stringValue(ORDER_GID);
        if (!gid.startsWith(ORDER_GID)) {
            return Optional.empty();
        }
        // A body that has been through JavaScript has its number rounded and its global id intact.
        return Ids.parse(gid.substring(ORDER_GID.length()))
                .filter(exact -> number.map(given -> Double.valueOf(given).equals(Double.valueOf(exact)))
                        .orElse(true))
                .or(() -> number);
    }

    private static @Nullable Instant time(JsonNode node) {
        return Timestamps.parse(node.stringValue(""))
                .map(time -> time.truncatedTo(ChronoUnit.SECONDS))
                .orElse(null);
    }
}
