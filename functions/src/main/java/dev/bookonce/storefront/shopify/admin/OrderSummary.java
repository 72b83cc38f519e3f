package dev.bookonce.storefront.shopify.admin;

import static java.util.stream.Collectors.joining;

import dev.bookonce.storefront.shopify.Node;
import dev.bookonce.storefront.shopify.ShopifyIds;
import dev.bookonce.support.Digest;
import java.time.Instant;
import java.util.List;

/**
 * An order as a listing shows it.
 *
 * @param processedAt when it was placed, which for an imported order is before it was created
 * @param fingerprint differs when the order has changed, even within a second or with no new {@code updatedAt}
 */
public record OrderSummary(String id, Instant processedAt, Instant updatedAt, String fingerprint) {
    /** Starts a fingerprint that was made without the email, and so cannot be compared with one that was made with it. */
    private static final String EMAIL_HIDDEN = "hidden:";

    static OrderSummary of(Node order) {
        String digest = Digest.of(
                order.time("updatedAt"),
                order.findTime("cancelledAt").orElse(null),
                order.textOrNull("note"),
                order.textOrNull("email"),
                order.textOrNull("poNumber"),
                order.textOrNull("displayFinancialStatus"),
                order.textOrNull("displayFulfillmentStatus"),
                order.textOrNull("returnStatus"),
                order.numberOrZero("currentSubtotalLineItemsQuantity"),
                order.get("currentTotalPriceSet").get("presentmentMoney").decimal("amount"),
                states(order.list("transactions")),
                states(order.list("fulfillments")),
                order.list("refunds").size());
        String fingerprint = Denials.isMarked(order.json(), "email") ? EMAIL_HIDDEN + digest : digest;
        String id = ShopifyIds.parse(order.id()).orElseThrow(() -> order.garbled("id"));
        return new OrderSummary(id, order.time("processedAt"), order.time("updatedAt"), fingerprint);
    }

    static boolean hidEmail(String fingerprint) {
        return fingerprint.startsWith(EMAIL_HIDDEN);
    }

    private static String states(List<Node> nodes) {
        return nodes.stream()
                .map(node -> node.id() + node.text("status"))
                .sorted()
                .collect(joining(" "));
    }
}
