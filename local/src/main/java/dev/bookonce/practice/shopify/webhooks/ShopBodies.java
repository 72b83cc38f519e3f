package dev.bookonce.practice.shopify.webhooks;

import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.ShopDetails;
import java.math.BigInteger;
import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The bodies of the topics that are about the shop or a customer. */
record ShopBodies(ShopDetails details) {
    ObjectNode shop() {
        return JsonNodeFactory.instance
                .objectNode()
                .put("id", shopId())
                .put("name", "Practice shop")
                .put("email", "shop@example.com")
                .put("domain", details.domain())
                .put("myshopify_domain", details.domain())
                .put("currency", details.currency())
                .put("iana_timezone", details.zone().getId());
    }

    ObjectNode shopRedaction() {
        return JsonNodeFactory.instance.objectNode().put("shop_id", shopId()).put("shop_domain", details.domain());
    }

    ObjectNode customerRedaction(List<String> orderIds) {
        return aboutCustomer("orders_to_redact", orderIds);
    }

    ObjectNode dataRequest(List<String> orderIds) {
        ObjectNode body = aboutCustomer("orders_requested", orderIds);
        body.putObject("data_request").put("id", new BigInteger(Ids.derivedFrom("request" + orderIds)));
        return body;
    }

    private ObjectNode aboutCustomer(String field, List<String> orderIds) {
        ObjectNode body = shopRedaction();
        body.putObject("customer")
                .put("id", new BigInteger(Ids.derivedFrom("customer" + orderIds)))
                .put("email", "customer@example.com")
                .putNull("phone");
        ArrayNode orders = body.putArray(field);
        orderIds.forEach(id -> orders.add(new BigInteger(id)));
        return body;
    }

    private BigInteger shopId() {
        return new BigInteger(Ids.derivedFrom(details.domain()));
    }
}
