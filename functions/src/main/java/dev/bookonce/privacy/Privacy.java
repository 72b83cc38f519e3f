package dev.bookonce.privacy;
import dev.bookonce.orders.Strays;
import dev.bookonce.orders.RawBodies;

import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.contract.json.Json;
import dev.bookonce.platform.Metric;
import dev.bookonce.queue.Message;
import dev.bookonce.shopify.webhook.WebhookParser;
import dev.bookonce.store.Layout;
import dev.bookonce.orders.OrderUpdate;
import dev.bookonce.shops.Shop;
import dev.bookonce.orders.OrderRow;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.api.SavedReply;
import dev.bookonce.table.Cell;
import dev.bookonce.lambda.Ports;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;

/** Shopify's three privacy requests, and the erasure that two of them lead to. Numbers and amounts always stay. */
final class Privacy {
    /** Ingest skipped most fields unread, and a number there can be too large for a BigDecimal. None is money. */
    private static final ObjectReader BODY =
            Json.MAPPER.reader().without(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private final Ports ports;
    private final Strays strays;
    private final RawBodies bodies;

    Privacy(Ports ports, Strays strays) {
        this.ports = ports;
        this.strays = strays;
        bodies = new RawBodies(ports.table(), ports.blobs());
    }

    void request(Shop shop, Message.Delivery delivery) {
        // The object is gone only if an earlier try got as far as discarding it, and so had done the rest.
        JsonNode body = delivery.body().bytes(ports.blobs()).map(BODY::readTree).orElse(null);
        if (body == null) {
            return;
        }
        switch (delivery.subject().kind()) {
            case DATA_REQUEST -> {
                record(shop, delivery, "customers/data_request", body, "orders_requested");
                ports.telemetry()
                        .event("privacy.requested")
                        .with("shop", shop.domain())
                        .count(Metric.PRIVACY_REQUESTS)
                        .log();
            }
            case REDACT_CUSTOMER ->
                redactCustomer(
                        shop,
                        record(shop, delivery, "customers/redact", body, "orders_to_redact"),
                        body.path("customer"));
            default -> {
                record(shop, delivery, "shop/redact", body, "");
                // The shop's job enqueues its orders, however many runs that takes.
                shop.rows().erasure().update(ports.table(), any -> ShopErasure.asked(delivery.receivedAt()));
                bodies.erase(shop.rows().strays(), any -> true);
            }
        }
        strays.keep(delivery, Outcome.APPLIED, "It is a privacy request.");
    }

    /** The order is marked first, so that no later read brings the data back. Every step can be done again. */
    void erase(Shop shop, String orderId) {
        OrderRow order = mark(shop, orderId, shop.erasure());
        Layout rows = shop.rows();
        ports.feed(rows).erase(order.entries(), order.booked().erasure());
        bodies.erase(rows.events(orderId), any -> true);
        rows.pushes(orderId).stream(ports.table())
                .filter(push -> push.reply() != null)
                .forEach(push -> ports.table()
                        .write(rows.push(orderId, push.seq(), push.destination())
                                .set(push.withoutReply())
                                .expiring(push.expires())));
        rows.replies(orderId).stream(ports.table()).forEach(this::erase);
    }

    /** The key stays taken, so that a repeat of the request still does no work. */
    private void erase(SavedReply.Trace trace) {
        Cell<SavedReply> cell = Layout.savedReply(trace.keyDigest());
        cell.value(ports.table()).filter(trace::leadsTo).ifPresent(reply -> {
            Optional.ofNullable(reply.body()).ifPresent(body -> body.discard(ports.blobs()));
            ports.table().write(cell.set(reply.withoutBody()).expiring(reply.until()));
        });
    }

    private PrivacyRow record(Shop shop, Message.Delivery delivery, String topic, JsonNode body, String orders) {
        List<String> orderIds = body.path(orders)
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
        ports.table().write(shop.rows().privacyRequests().cell(request.id()).set(request));
        return request;
    }

    private void redactCustomer(Shop shop, PrivacyRow request, JsonNode customer) {
        ports.orders()
                .send(request.orderIds().stream()
                        .map(id -> new Message.Erase(shop.domain(), id, request.receivedAt()).envelope())
                        .toList());
        List<String> traces = Stream.of(
                        Stream.ofNullable(request.customerId()),
                        request.orderIds().stream(),
                        Stream.of("email", "phone")
                                .map(field -> customer.path(field).stringValue("")))
                .flatMap(some -> some)
                .filter(trace -> !trace.isBlank())
                .toList();
        bodies.erase(shop.rows().strays(), text -> traces.stream().anyMatch(text::contains));
    }

    private OrderRow mark(Shop shop, String orderId, Erasure extent) {
        var cause = new OrderUpdate.Cause("privacy", "Shopify", "Erased the personal data");
        return ports.orderBook()
                .amend(
                        shop,
                        orderId,
                        open -> Optional.of(open.order())
                                .filter(order -> order.booked().erasure()
                                        != order.booked().erased(extent).erasure())
                                .map(order ->
                                        OrderUpdate.of(order.with(order.booked().erased(extent)), List.of(), cause)))
                .order();
    }
}
