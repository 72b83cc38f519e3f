package dev.bookonce.orders.edits;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Feed;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.runtime.Refusal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Documents for their e-invoices. Each has its latest details, except any that came after its period was closed. */
public final class DocumentsInTheirPeriod {
    private final Map<String, OrderRow> orders;
    private final Map<Long, FeedEntry> entries;

    /** @param atHand entries that need not be read again */
    public DocumentsInTheirPeriod(
            OrderRepository repository, Feed feed, String shop, Collection<String> orderIds, List<FeedEntry> atHand) {
        orders = repository.existing(shop, orderIds);
        entries = atHand.stream().collect(toMap(FeedEntry::seq, entry -> entry));
        feed.at(orders.values().stream()
                        .flatMap(order -> order.entries().stream())
                        .filter(seq -> !entries.containsKey(seq))
                        .toList())
                .forEach(entry -> entries.put(entry.seq(), entry));
    }

    public Document find(String orderId, String number) {
        OrderRow order =
                Optional.ofNullable(orders.get(orderId)).orElseThrow(() -> Refusal.notFound("order " + orderId));
        if (order.booked().erasure() == Erasure.DETAILS_AND_BUYER) {
            throw new Refusal(422, number + " cannot be an e-invoice: its buyer has been erased.");
        }
        return order.entries().stream()
                .map(entries::get)
                .filter(Objects::nonNull)
                .filter(entry -> entry.type().carriesDocument()
                        && !entry.data().has(FeedEntry.AFTER_CLOSING)
                        && entry.data().path("number").asString().equalsIgnoreCase(number))
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .document();
    }
}
