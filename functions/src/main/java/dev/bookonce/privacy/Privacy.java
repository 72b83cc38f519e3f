package dev.bookonce.privacy;

import dev.bookonce.blob.Blobs;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.intake.Strays;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.storefront.WebhookReader;
import dev.bookonce.storefront.WebhookSubject;
import dev.bookonce.support.Lists;
import dev.bookonce.table.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes in the platform's three privacy requests, two of which lead to erasure. */
public record Privacy(
        Table table,
        Blobs blobs,
        Queue orders,
        Strays strays,
        Deliveries deliveries,
        ErasureFanOut wholeShops,
        Telemetry telemetry) {

    public void request(ListedShop shop, WebhookReader reader, Message.Delivery delivery) {
        WebhookSubject.Kind kind = delivery.subject().kind();
        // The body is gone only if an earlier attempt finished the request and discarded the body.
        Optional<byte[]> body = delivery.body().bytes(blobs);
        if (body.isEmpty()) {
            return;
        }
        WebhookReader.Person person = reader.personIn(kind, body.get());
        switch (kind) {
            case DATA_REQUEST -> {
                store(delivery, "customers/data_request", person);
                telemetry
                        .event("privacy.requested", shop.domain())
                        .count(Metric.PRIVACY_REQUESTS)
                        .log();
            }
            case REDACT_CUSTOMER -> redactCustomer(shop, store(delivery, PrivacyRow.CUSTOMERS_REDACT, person), person);
            default -> {
                // Uses the time of the first arrival, so that a repeat cannot erase the orders of a new installation.
                wholeShops.begin(
                        shop.domain(),
                        store(delivery, PrivacyRow.SHOP_REDACT, person).receivedAt());
                deliveries.eraseBodies(shop.domain(), null, any -> true);
            }
        }
        strays.keep(delivery, Outcome.APPLIED, "It is a privacy request.");
    }

    private PrivacyRow store(Message.Delivery delivery, String topic, WebhookReader.Person person) {
        var request = new PrivacyRow(
                strays.idOf(delivery), topic, delivery.receivedAt(), person.customerId(), person.orderIds());
        return PrivacyRows.requests(delivery.shop()).cell(request.id()).update(table, first -> first.orElse(request));
    }

    private void redactCustomer(ListedShop shop, PrivacyRow request, WebhookReader.Person person) {
        String by = shop.platform().toString();
        orders.send(request.orderIds().stream()
                .map(id -> new Message.Erase(shop.domain(), id, request.receivedAt(), by).envelope())
                .toList());
        List<String> ids = Lists.joined(Stream.ofNullable(request.customerId()).toList(), request.orderIds());
        deliveries.eraseBodies(shop.domain(), null, Mentions.of(ids, List.of(person.email()), List.of(person.phone())));
    }
}
