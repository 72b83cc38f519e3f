package dev.bookonce.storefront.shopify.admin;

import static java.util.stream.Collectors.joining;

import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.support.Digest;
import java.util.List;

/** Makes the fingerprint of an order, from the fields that a listing and a whole read both have. */
final class OrderSummary {
    private OrderSummary() {}

    static Listing.Item of(Node order) {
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
        String fingerprint = Denials.isMarked(order.json(), "email") ? OrderAnswer.Found.PARTIAL + digest : digest;
        String id = Ids.parse(Gid.number(order)).orElseThrow(() -> order.garbled("id"));
        return new Listing.Item(id, order.time("processedAt"), order.time("updatedAt"), fingerprint);
    }

    private static String states(List<Node> nodes) {
        return nodes.stream()
                .map(node -> Gid.number(node) + node.text("status"))
                .sorted()
                .collect(joining(" "));
    }
}
