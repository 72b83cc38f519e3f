package dev.bookonce.storefront.woocommerce.webhook;

import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.WebhookBody;
import dev.bookonce.storefront.WebhookSubject;
import dev.bookonce.storefront.WebhookSubject.Kind;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.node.ObjectNode;

/** Finds what a signed webhook is about. */
final class WebhookParser {
    private static final Set<String> READ =
            Set.of("id", "number", "status", "date_created_gmt", "date_modified_gmt", "action", "arg", "code");

    /** WooCommerce deletes abandoned drafts by itself. */
    private static final Set<String> DRAFTS = Set.of("checkout-draft", "auto-draft");

    private WebhookParser() {}

    static WebhookSubject of(String topicHeader, byte[] bytes) {
        return WebhookBody.skim(bytes, READ, body -> of(topicHeader, body), WebhookSubject::unroutable);
    }

    /** The topic is not signed, so an action is told by the body's own word. Otherwise a refund's id could pass for an order's. */
    private static WebhookSubject of(String topicHeader, ObjectNode body) {
        String topic = body.path("action")
                .stringValueOpt()
                .map(action -> "action." + action)
                .orElse(topicHeader);
        return Topic.of(topic).map(known -> subject(known, body)).orElse(WebhookSubject.OTHER_TOPIC);
    }

    private static WebhookSubject subject(Topic topic, ObjectNode body) {
        Optional<WebhookSubject> subject = switch (topic) {
            case ORDER_CREATED, ORDER_UPDATED, ORDER_RESTORED ->
                Ids.parse(body.path("id")).map(id -> wholeOrder(id, body));
            case ORDER_TRASHED -> Ids.parse(body.path("id")).map(WebhookSubject.to(Kind.VANISHING_ORDER)::withOrderId);
            case ORDER_DELETED -> Ids.parse(body.path("arg")).map(WebhookSubject.to(Kind.VANISHING_ORDER)::withOrderId);
            case REFUND_DELETED ->
                Ids.parse(body.path("arg")).map(WebhookSubject.to(Kind.DELETED_REFUND)::withRefundId);
        };
        return subject.orElseGet(() -> withoutAnId(body.path("code").stringValue("")));
    }

    private static WebhookSubject wholeOrder(String id, ObjectNode body) {
        Kind kind = DRAFTS.contains(body.path("status").stringValue("")) ? Kind.VANISHING_ORDER : Kind.ORDER;
        return WebhookSubject.to(kind)
                .withOrderId(id)
                .whole(
                        body.path("date_modified_gmt").stringValue("") + "Z",
                        body.path("date_created_gmt").stringValue("") + "Z",
                        "#" + body.path("number").stringValue(id));
    }

    /** WooCommerce reads the order only when it delivers the webhook, and signs whatever error that read gives. */
    private static WebhookSubject withoutAnId(String error) {
        return switch (error) {
            case "woocommerce_rest_shop_order_invalid_id" ->
                WebhookSubject.unroutable("Its order had been deleted by the time WooCommerce sent it.");
            case "woocommerce_rest_cannot_view" ->
                WebhookSubject.unroutable(
                        "The WordPress user who made the webhook may no longer read orders. Delete the webhook in WooCommerce, and it is made again.");
            case "rest_no_route" ->
                WebhookSubject.nowhere(
                        Kind.IGNORED,
                        "WooCommerce sent it during a checkout, where it cannot read its order. The sweep books that.");
            default -> WebhookSubject.NO_ORDER;
        };
    }
}
