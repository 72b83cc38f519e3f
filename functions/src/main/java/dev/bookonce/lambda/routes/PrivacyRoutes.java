package dev.bookonce.lambda.routes;
import dev.bookonce.api.Response;
import dev.bookonce.api.OrderActions;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.queue.Message;
import dev.bookonce.store.EntryFormat;
import dev.bookonce.store.Layout;
import dev.bookonce.shops.Shop;
import dev.bookonce.orders.DeliveryRow;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.orders.OrderRow;
import java.util.List;

/** What a merchant needs to answer a customer who asks what is held of them, or that it be erased. */
final class PrivacyRoutes {

    /** @param deliveries the keys of the stored webhook bodies, which hold whatever Shopify sent */
    record PersonalData(String orderId, List<OnDocument> documents, List<String> deliveries) {}

    record OnDocument(String number, Buyer buyer, Details details) {}

    private PrivacyRoutes() {}

    /** Newest first. */
    static Response requests(Call call) {
        return Response.ok(call.rows().privacyRequests().pageBackwards(call.table(), call.after(), call.limit()));
    }

    /** For a request that did not come through Shopify, or one that a restored table has forgotten. */
    static Response erase(Call call) {
        call.body();
        Shop shop = call.shop();
        String orderId = call.orderId();
        call.ports().orders().send(new Message.Erase(shop.domain(), orderId, call.now()).envelope());
        return Response.accepted(new OrderActions.Enqueued(List.of(orderId), null));
    }

    static Response personalData(Call call) {
        Layout rows = call.rows();
        OrderRow order = call.order(rows);
        List<OnDocument> documents = call.ports().feed(rows).at(order.entries()).stream()
                .filter(FeedEntry::carriesDocument)
                .map(EntryFormat::document)
                .map(document -> new OnDocument(document.heading().number(), document.buyer(), document.details()))
                .distinct()
                .toList();
        List<String> deliveries = rows.events(order.id()).stream(call.table())
                .filter(event -> event.body() != null)
                .map(DeliveryRow::key)
                .toList();
        return Response.ok(new PersonalData(order.id(), documents, deliveries));
    }
}
