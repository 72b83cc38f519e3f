package dev.bookonce.process;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.ledger.Status;
import dev.bookonce.ledger.book.Erasure;
import dev.bookonce.platform.Metric;
import dev.bookonce.queue.Message;
import dev.bookonce.shopify.Shopify;
import dev.bookonce.store.Commit;
import dev.bookonce.store.OpenOrder;
import dev.bookonce.store.OrderBook;
import dev.bookonce.store.Posting;
import dev.bookonce.store.Shop;
import dev.bookonce.store.row.EventRecord;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.store.row.Outcome;
import dev.bookonce.wiring.Ports;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Brings one order's books up to Shopify. The order's row is read before Shopify is, and a lost race starts again from
 * the top, so an older snapshot never lands on a newer one.
 */
final class OrderSync {
    private static final int MOST_RACES = 8;

    private final Ports ports;
    private final Shopify shopify;
    private final OrderBook book;

    OrderSync(Ports ports, Shopify shopify) {
        this.ports = ports;
        this.shopify = shopify;
        book = ports.orderBook();
    }

    /** Reads the order, here and at Shopify. What it returns commits it. */
    Runnable begin(Shop shop, String orderId, News news, Batch batch) {
        BooleanSupplier first = attempt(shop, orderId, news, batch);
        return () -> {
            BooleanSupplier commit = first;
            for (int lost = 1; !commit.getAsBoolean(); lost++) {
                if (lost == MOST_RACES) {
                    throw new IllegalStateException(
                            "Order " + orderId + " was changed by others " + MOST_RACES + " times running");
                }
                commit = attempt(shop, orderId, news, batch);
            }
        };
    }

    /** Returns the commit of what it read, which answers false if it loses a race for the order. */
    private BooleanSupplier attempt(Shop shop, String orderId, News news, Batch batch) {
        List<String> keys =
                news.deliveries().stream().map(Message.Delivery::eventKey).toList();
        OpenOrder open = book.open(shop, orderId, keys);
        batch.saw(open.counters());
        News fresh = news.unseenBy(open);
        if (fresh.isEmpty()) {
            finish(open, news, List.of());
            return () -> true;
        }
        Reading reading = fresh.isAllStaleFor(open.order())
                ? Reading.none(open.order())
                : new OrderInquiry(shopify.live(shop, batch.deadline()), open, fresh, ports.clock()).reading();
        List<EventRecord> events = events(fresh, open.order(), reading);
        var posting = new Posting(reading.order(), reading.basis(), reading.missing(), events, fresh.cause());
        return () -> {
            if (!(book.commit(batch.withNewestCounters(open), posting) instanceof Commit.Written written)) {
                return false;
            }
            batch.saw(written.counters());
            report(open, written, posting.cause());
            finish(open, news, events);
            return true;
        };
    }

    private static List<EventRecord> events(News fresh, OrderRecord before, Reading reading) {
        Outcome afterwards = reading.order().status() == Status.WAITING ? Outcome.DEFERRED : Outcome.UNCHANGED;
        Outcome next = reading.missing().isEmpty() ? afterwards : Outcome.APPLIED;
        var events = new ArrayList<EventRecord>();
        for (Message.Delivery delivery : fresh.deliveries()) {
            boolean stale = News.isStale(delivery, before);
            events.add(new EventRecord(
                    delivery.eventKey(),
                    delivery.topic(),
                    delivery.eventId(),
                    delivery.receivedAt(),
                    stale ? Outcome.STALE : next,
                    stale ? null : reading.order().progress().standing().reason(),
                    before.booked().erasure() == Erasure.NONE ? delivery.body() : null));
            // Deliveries that share a fetch did not each book something.
            next = stale ? next : afterwards;
        }
        return events;
    }

    /** A delivery for which no event was written is a duplicate. */
    private void finish(OpenOrder open, News news, List<EventRecord> written) {
        Map<String, Outcome> outcomes = written.stream()
                .collect(toMap(EventRecord::key, EventRecord::outcome, (one, same) -> one, HashMap::new));
        for (Message.Delivery delivery : news.deliveries()) {
            if (open.order().booked().erasure() != Erasure.NONE) {
                delivery.body().discard(ports.blobs());
            }
            Outcomes.log(
                    ports.telemetry(),
                    delivery,
                    requireNonNullElse(outcomes.remove(delivery.eventKey()), Outcome.DUPLICATE));
        }
    }

    private void report(OpenOrder open, Commit.Written written, Posting.Cause cause) {
        ports.telemetry()
                .event("order.synced")
                .with("shop", open.shop().domain())
                .with("orderId", written.order().id())
                .with("cause", cause.name())
                .with("status", written.order().status())
                .with("reason", written.order().progress().standing().reason())
                .measure(Metric.ENTRIES_BOOKED, written.entries().size())
                .log();
    }
}
