package dev.bookonce.tests.platforms.woocommerce;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.overwritten.StoredItem;
import dev.bookonce.practice.overwritten.StoredRefund;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Tax;
import dev.bookonce.practice.woocommerce.orders.Marks;
import dev.bookonce.practice.woocommerce.orders.Status;
import dev.bookonce.practice.woocommerce.orders.StoredOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Does in a real shop what has been done to an order's true state. WooCommerce works out the taxes, totals, dates and stock. */
final class RealOrders {
    private final RealApi api;
    private final RealCatalogue catalogue;

    /** The shop's own item, as it was last saved, for each of the true state's lines. */
    private final Map<String, JsonNode> items = new HashMap<>();

    RealOrders(RealApi api) {
        this.api = api;
        catalogue = new RealCatalogue(api);
    }

    /** Returns the id of an order that has nothing in it yet. */
    String open() {
        Map<String, String> address =
                Map.of("first_name", "Sample", "last_name", "Customer", "country", "US", "state", "OR");
        return api.post(
                        "/orders",
                        Map.of(
                                "billing",
                                address,
                                "shipping",
                                address,
                                "meta_data",
                                List.of(Map.of("key", "is_vat_exempt", "value", "no"))))
                .path("id")
                .asString();
    }

    void follow(OrderState before, OrderState after) {
        var was = new StoredOrder(before, new Marks());
        var is = new StoredOrder(after, new Marks());
        saveItems(was, is);
        is.refunds().stream().skip(was.refunds().size()).forEach(refund -> refund(after, refund));
        // The last refund sets its status itself.
        if ((before.lines().isEmpty() || is.status() != was.status()) && is.status() != Status.REFUNDED) {
            api.post(
                    "/orders/" + after.id(),
                    Map.of(
                            "status",
                            is.status().slug(),
                            "payment_method",
                            is.paymentMethod().id(),
                            "payment_method_title",
                            is.paymentMethod().title()));
        }
    }

    void delete(String id) {
        api.post("/orders/batch", Map.of("delete", List.of(Long.valueOf(id))));
    }

    private void saveItems(StoredOrder was, StoredOrder is) {
        ObjectNode changes = Json.object();
        Map<String, StoredItem> left = was.items().stream()
                .collect(Collectors.toMap(item -> item.line().id(), item -> item));
        for (StoredItem item : is.items()) {
            StoredItem old = left.remove(item.line().id());
            if (old == null
                    || old.quantity() != item.quantity()
                    || !old.charge().equals(item.charge())) {
                changes.withArray(StoredOrder.listOf(item)).add(json(is, item));
            }
        }
        left.values()
                .forEach(item -> changes.withArray(StoredOrder.listOf(item))
                        .addObject()
                        .put("quantity", 0)
                        .set("id", idOf(item)));
        if (!changes.isEmpty()) {
            JsonNode saved = api.post("/orders/" + is.truth().id(), changes);
            is.items().stream()
                    .collect(Collectors.groupingBy(StoredOrder::listOf))
                    .forEach((list, ours) -> ours.forEach(
                            item -> items.put(item.line().id(), saved.path(list).get(ours.indexOf(item)))));
        }
    }

    private ObjectNode json(StoredOrder order, StoredItem item) {
        String net = item.charge().net().toPlainString();
        ObjectNode json = Json.object().put("total", net);
        if (items.containsKey(item.line().id())) {
            json.set("id", idOf(item));
        }
        if (StoredOrder.listOf(item).equals("shipping_lines")) {
            json.putArray("meta_data").addObject().put("key", "Items").put("value", order.parcelContents());
            return json.put("method_id", "flat_rate")
                    .put("method_title", item.line().product().title());
        }
        return json.put("name", item.line().product().title())
                .put("quantity", item.quantity())
                .put("subtotal", net)
                .put("tax_class", catalogue.taxClassOf(item.charge().taxes()))
                .set("product_id", catalogue.idOf(item.line().product()));
    }

    private void refund(OrderState order, StoredRefund refund) {
        ObjectNode json = Json.object()
                .put("amount", refund.amount().toPlainString())
                .put("api_refund", false)
                .put("api_restock", refund.items().stream().anyMatch(item -> refund.restocks(item, order) > 0));
        for (StoredItem item : refund.items()) {
            ObjectNode line = json.withArray("line_items")
                    .addObject()
                    .set("id", idOf(item))
                    .put("quantity", -item.quantity())
                    .put("refund_total", item.charge().net().negate());
            List<Tax> taxes = item.charge().taxes();
            for (int i = 0; i < taxes.size(); i++) {
                line.withArray("refund_tax")
                        .addObject()
                        .put("refund_total", taxes.get(i).amount().negate())
                        .set("id", items.get(item.line().id()).at("/taxes/" + i + "/id"));
            }
        }
        api.post("/orders/" + order.id() + "/refunds", json);
    }

    private JsonNode idOf(StoredItem item) {
        return items.get(item.line().id()).path("id");
    }
}
