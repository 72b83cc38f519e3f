package dev.bookonce.process;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.platform.Metric;
import dev.bookonce.queue.Message;
import dev.bookonce.shopify.admin.AdminApi;
import dev.bookonce.shopify.admin.Shopify;
import dev.bookonce.store.Commit;
import dev.bookonce.store.OpenOrder;
import dev.bookonce.store.OrderBook;
import dev.bookonce.store.Posting;
import dev.bookonce.store.Shop;
import dev.bookonce.store.row.EventRecord;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.wiring.Ports;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Brings one order's books up to Shopify. The order's row is read before Shopify is, and a lost race starts again from
 * the top, so an older snapshot never lands on a newer one.
 */
final class OrderSync {
    private static final int MOST_RACES = 8;

    /** @param posting null if every message had been seen */
    private record Proposal(OpenOrder open, @Nullable Posting posting) {}

    private final Ports ports;
    private final AdminApi api;
    private final Shop shop;
    private final News news;
    private final Batch batch;
    private final OrderBook book;
    private final Proposal first;

    /** Reads the order, here and at Shopify. Nothing is written until {@link #commit}. */
    OrderSync(Ports ports, Shopify shopify, Shop shop, News news, Batch batch) {
        this.ports = ports;
        this.shop = shop;
        this.news = news;
        this.batch = batch;
        api = shopify.live(shop, batch.deadline());
        book = ports.orderBook();
        first = read();
    }

    void commit() {
        Proposal proposal = first;
        for (int lost = 1; !write(proposal); lost++) {
            if (lost == MOST_RACES) {
                throw new IllegalStateException(
                        "Order " + news.orderId() + " was changed by others " + MOST_RACES + " times running");
            }
            proposal = read();
        }
    }

    private Proposal read() {
        List<String> keys =
                news.deliveries().stream().map(Message.Delivery::eventKey).toList();
        OpenOrder open = book.open(shop, news.orderId(), keys);
        batch.saw(open.counters());
        News fresh = news.unseenBy(open);
        if (fresh.isEmpty()) {
            finish(open, List.of());
            return new Proposal(open, null);
        }
        Reading reading = fresh.isAllStaleFor(open.order())
                ? Reading.none(open.order())
                : new OrderInquiry(api, open, fresh, ports.clock()).reading();
        List<EventRecord> events = events(fresh, open.order(), reading);
        return new Proposal(
                open, new Posting(reading.order(), reading.basis(), reading.missing(), events, fresh.cause()));
    }

    /** False if another worker changed the order first. */
    private boolean write(Proposal proposal) {
        Posting posting = proposal.posting();
        if (posting == null) {
            return true;
        }
        Commit commit = book.commit(batch.withNewestCounters(proposal.open()), posting);
        if (commit instanceof Commit.TooLarge) {
            return write(heldAsTooLarge(proposal.open(), posting));
        }
        if (!(commit instanceof Commit.Written written)) {
            return false;
        }
        batch.saw(written.counters());
        report(written, posting.cause());
        finish(proposal.open(), posting.events());
        return true;
    }

    private Proposal heldAsTooLarge(OpenOrder open, Posting posting) {
        var held = Standing.held(List.of(OrderInquiry.tooLarge(
                "Its books would take more than the 400 KB that the table allows a row.",
                open.order().booked())));
        Reading reading = Reading.none(posting.order()
                .withoutFingerprint()
                .with(open.order().progress().next(held, null, ports.now())));
        return new Proposal(
                open,
                new Posting(
                        reading.order(),
                        reading.basis(),
                        List.of(),
                        events(news.unseenBy(open), open.order(), reading),
                        posting.cause()));
    }

    private static List<EventRecord> events(News fresh, OrderRecord before, Reading reading) {
        Outcome afterwards = reading.order().status() == OrderStatus.WAITING ? Outcome.DEFERRED : Outcome.UNCHANGED;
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
    private void finish(OpenOrder open, List<EventRecord> written) {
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

    private void report(Commit.Written written, Posting.Cause cause) {
        ports.telemetry()
                .event("order.synced")
                .with("shop", shop.domain())
                .with("orderId", written.order().id())
                .with("cause", cause.name())
                .with("status", written.order().status())
                .with("reason", written.order().progress().standing().reason())
                .measure(Metric.ENTRIES_BOOKED, written.entries().size())
                .log();
    }
}
