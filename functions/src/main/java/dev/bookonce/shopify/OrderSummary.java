package dev.bookonce.shopify;

import static java.util.stream.Collectors.joining;

import dev.bookonce.ledger.value.Digest;
import java.time.Instant;
import java.util.List;

/**
 * An order as a listing shows it.
 *
 * @param fingerprint differs when the order has changed, even within a second or with no new {@code updatedAt}
 */
public record OrderSummary(String id, Instant createdAt, Instant updatedAt, String fingerprint) {

    static OrderSummary of(Node order) {
        String fingerprint = Digest.of(
                order.time("updatedAt"),
                order.findTime("cancelledAt").orElse(null),
                order.textOrNull("note"),
                order.textOrNull("email"),
                order.textOrNull("poNumber"),
                order.textOrNull("displayFinancialStatus"),
                order.textOrNull("displayFulfillmentStatus"),
                order.textOrNull("returnStatus"),
                order.numberOrZero("currentSubtotalLineItemsQuantity"),
                order.money("currentTotalPriceSet"),
                states(order.list("transactions")),
                states(order.list("fulfillments")),
                order.list("refunds").size());
        String id = Routing.id(order.id()).orElseThrow(() -> order.garbled("id"));
        return new OrderSummary(id, order.time("createdAt"), order.time("updatedAt"), fingerprint);
    }

    private static String states(List<Node> nodes) {
        return nodes.stream()
                .map(node -> node.id() + node.text("status"))
                .sorted()
                .collect(joining(" "));
    }
}
