package dev.bookonce.privacy;

import dev.bookonce.blob.Blobs;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.contract.json.Json;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.intake.Strays;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.storefront.shopify.ShopifyIds;
import dev.bookonce.table.Table;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** Takes in Shopify's three privacy requests, two of which lead to erasure. */
public record Privacy(
        Table table,
        Blobs blobs,
        Queue orders,
        Strays strays,
        Deliveries deliveries,
        ErasureFanOut wholeShops,
        Telemetry telemetry) {
    /** Ingest skipped most fields unread, and a number there can be too large for a BigDecimal. None is money. */
    private static final ObjectReader BODY =
            Json.MAPPER.reader().without(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    public void request(String shop, Message.Delivery delivery) {
        // The object is gone only if an earlier try got as far as discarding it, and so had done the rest.
        JsonNode body = delivery.body().bytes(blobs).map(BODY::readTree).orElse(null);
        if (body == null) {
            return;
        }
        switch (delivery.subject().kind()) {
            case DATA_REQUEST -> {
                record(shop, delivery, "customers/data_request", body, "orders_requested");
                telemetry
                        .event("privacy.requested")
                        .with("shop", shop)
                        .count(Metric.PRIVACY_REQUESTS)
                        .log();
            }
            case REDACT_CUSTOMER ->
                redactCustomer(
                        shop,
                        record(shop, delivery, PrivacyRow.CUSTOMERS_REDACT, body, "orders_to_redact"),
                        body.path("customer"));
            default -> {
                // The time of its first arrival, so that a repeat reaches no order of a new installation.
                wholeShops.begin(
                        shop,
                        record(shop, delivery, PrivacyRow.SHOP_REDACT, body, "").receivedAt());
                deliveries.eraseBodies(shop, null, any -> true);
            }
        }
        strays.keep(delivery, Outcome.APPLIED, "It is a privacy request.");
    }

    private PrivacyRow record(String shop, Message.Delivery delivery, String topic, JsonNode body, String ordersField) {
        List<String> orderIds = body.path(ordersField)
                .valueStream()
                .flatMap(id -> ShopifyIds.parse(id).stream())
                .distinct()
                .toList();
        var request = new PrivacyRow(
                strays.idOf(delivery),
                topic,
                delivery.receivedAt(),
                ShopifyIds.parse(body.at("/customer/id")).orElse(null),
                orderIds);
        return PrivacyRows.requests(shop).cell(request.id()).update(table, first -> first.orElse(request));
    }

    private void redactCustomer(String shop, PrivacyRow request, JsonNode customer) {
        orders.send(request.orderIds().stream()
                .map(id -> new Message.Erase(shop, id, request.receivedAt(), Message.Erase.SHOPIFY).envelope())
                .toList());
        List<String> ids = Stream.concat(Stream.ofNullable(request.customerId()), request.orderIds().stream())
                .toList();
        deliveries.eraseBodies(
                shop,
                null,
                Mentions.of(
                        ids,
                        List.of(customer.path("email").stringValue("")),
                        List.of(customer.path("phone").stringValue(""))));
    }
}
