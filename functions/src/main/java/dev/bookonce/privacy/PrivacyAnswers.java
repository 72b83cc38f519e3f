package dev.bookonce.privacy;

import dev.bookonce.contract.api.Enqueued;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.PersonalData;
import dev.bookonce.contract.api.PrivacyRequest;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Feeds;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a merchant needs to answer a customer who asks what is held of them, or that it be erased. */
public record PrivacyAnswers(Table table, Feeds feeds, Deliveries deliveries, Queue orders, Clock clock) {

    /** Newest first. */
    public Page<PrivacyRequest> requests(String shop, @Nullable String after, int limit) {
        return PrivacyRows.requests(shop).pageBackwards(table, after, limit).map(PrivacyRow::view);
    }

    public boolean isErasingAll(String shop) {
        return PrivacyRows.erasure(shop).value(table).isPresent();
    }

    /** For a request that did not come through the platform. */
    public Enqueued erase(String shop, String orderId, String by) {
        orders.send(new Message.Erase(shop, orderId, clock.instant(), by).envelope());
        return new Enqueued(List.of(orderId), null);
    }

    public PersonalData heldOn(String shop, KnownOrder order) {
        var documents = feeds.of(shop).at(order.entries()).stream()
                .filter(entry -> entry.type().carriesDocument())
                .map(FeedEntry::document)
                .map(each -> new PersonalData.OnDocument(each.heading().number(), each.buyer(), each.details()))
                .distinct()
                .toList();
        return new PersonalData(order.id(), documents, deliveries.keysWithBodies(shop, order.id()));
    }
}
