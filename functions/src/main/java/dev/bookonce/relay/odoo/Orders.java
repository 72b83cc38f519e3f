package dev.bookonce.relay.odoo;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Feed;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.OrderRepository;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the feed has of the orders that some entries are about. */
final class Orders {
    private final ShopSettings shop;
    private final Map<String, KnownOrder> known;
    private final Map<String, List<FeedEntry>> entries;

    Orders(ShopSettings shop, List<FeedEntry> batch, OrderRepository orders, Feed feed) {
        this.shop = shop;
        known = orders.findAll(
                shop.domain(),
                batch.stream()
                        .flatMap(entry -> Stream.ofNullable(entry.orderId()))
                        .collect(toSet()));
        entries = feed
                .at(known.values().stream()
                        .flatMap(order -> order.entries().stream())
                        .toList())
                .stream()
                .collect(groupingBy(FeedEntry::order));
    }

    String shop() {
        return shop.domain();
    }

    /** All the entries of each of these entries' orders. */
    List<FeedEntry> around(List<FeedEntry> some) {
        return some.stream()
                .flatMap(entry -> Stream.ofNullable(entry.orderId()))
                .distinct()
                .flatMap(id -> entries.getOrDefault(id, List.of()).stream())
                .toList();
    }

    /** The documents of the entry's order, oldest first. */
    Stream<FeedEntry> documentsAround(FeedEntry entry) {
        return around(List.of(entry)).stream().filter(each -> each.type().issuesDocument());
    }

    String nameOf(FeedEntry entry) {
        return Optional.ofNullable(known.get(entry.order()))
                .map(KnownOrder::name)
                .orElse(entry.order());
    }

    /** A payment or a transfer goes to the buyer on the document before it, or else on the order's first document. */
    Customer customerOf(FeedEntry entry) {
        KnownOrder order = known.get(entry.order());
        if (order != null && order.booked().erasure() != Erasure.NONE) {
            return Customer.walkIn(shop);
        }
        if (entry.type().issuesDocument()) {
            return Customer.of(shop, entry.document());
        }
        return documentsAround(entry)
                .reduce((earlier, later) -> later.seq() < entry.seq() ? later : earlier)
                .map(document -> Customer.of(shop, document.document()))
                .or(() -> Optional.ofNullable(entry.payment().customerId()).map(id -> Customer.withId(shop, id)))
                .orElse(Customer.walkIn(shop));
    }
}
