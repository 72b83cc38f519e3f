package dev.bookonce.storefront.shopify.admin;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.storefront.shopify.Node;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What Shopify itself says that an order's tax and payments come to, in the customer's currency. Nothing is booked from these. */
public record OrderTotals(Instant updatedAt, BigDecimal tax, BigDecimal payments) {
    /** Those that Shopify has, by id. */
    public static Map<String, OrderTotals> read(AdminApi api, List<String> orderIds) {
        Node data = api.call(
                Query.ORDER_TOTALS,
                Map.of("ids", orderIds.stream().map(OrderReader::gid).toList()));
        return data.json()
                .path("nodes")
                .valueStream()
                .filter(JsonNode::isObject)
                .map(json -> new Node(json, "order"))
                .collect(toMap(
                        Node::id,
                        order -> new OrderTotals(
                                order.time("updatedAt"),
                                amount(order, "currentTotalTaxSet"),
                                amount(order, "netPaymentSet"))));
    }

    private static BigDecimal amount(Node order, String field) {
        return order.get(field).get("presentmentMoney").decimal("amount");
    }
}
