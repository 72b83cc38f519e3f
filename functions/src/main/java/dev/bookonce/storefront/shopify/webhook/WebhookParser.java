package dev.bookonce.storefront.shopify.webhook;

import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.WebhookBody;
import dev.bookonce.storefront.WebhookSubject;
import dev.bookonce.storefront.WebhookSubject.Kind;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds what a signed webhook is about.  */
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

    private static final String ORDER_GID = "gid://shopify/Order/";

    private WebhookParser() {}

    public static WebhookSubject of(String shop, String topicHeader, byte[] bytes) {
        return WebhookBody.skim(
                bytes,
                READ,
                body -> privacy(shop, body)
                        .orElseGet(() -> Topic.of(topicHeader)
                                .map(topic -> topic.shape() == Topic.Shape.SHOP
                                        ? WebhookSubject.to(Kind.UNINSTALL)
                                        : order(topic, body))
                                .orElse(WebhookSubject.OTHER_TOPIC)),
                WebhookSubject::unroutable);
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
            return WebhookSubject.NO_ORDER;
        }
        Kind kind = topic == Topic.ORDERS_DELETE || body.path("test").booleanValue(false)
                ? Kind.VANISHING_ORDER
                : Kind.ORDER;
        WebhookSubject order = WebhookSubject.to(kind).withOrderId(id.get());
        return topic.shape() == Topic.Shape.WHOLE_ORDER
                ? order.whole(
                        body.path("updated_at").stringValue(""),
                        body.path("created_at").stringValue(""),
                        body.path("name").stringValue(""))
                : order;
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
}
