package dev.bookonce.orders.sync;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.blob.Blobs;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.orders.store.OpenOrder;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.OrderWriter;
import dev.bookonce.orders.store.OrderWriter.Committed;
import dev.bookonce.orders.store.OrderWriter.Proposal;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.Storefronts;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;

/**
 * Brings an order's books up to its shop, in two steps: {@link #read}, then {@link #commit}. The order's row is read before
 * the shop is, so an older state of the order never lands on a newer one.
 */
public record OrderSync(
        OrderRepository orders,
        OrderWriter writer,
        Storefronts storefronts,
        CatchUpCalls catchUps,
        Blobs blobs,
        Telemetry telemetry,
        Clock clock) {
    /** An order that has been read and not yet committed. */
    public record Pending(Shop shop, OrderMessages messages, Proposal proposal) {}

    /** Reads the order, here and at the shop, and writes nothing. */
    public Pending read(Shop shop, String orderId, List<Message> messages, OrderBatch batch) {
        var all = OrderMessages.of(orderId, messages);
        return new Pending(shop, all, readAlone(shop, all, batch));
    }

    public void commit(Pending pending, OrderBatch batch) {
        Committed committed = writer.commit(
                batch.onNewestHead(pending.proposal()),
                () -> batch.onNewestHead(readAlone(pending.shop(), pending.messages(), batch)));
        batch.saw(committed.open());
        report(committed, pending.messages());
        if (committed.update() != null && committed.order().awaitsTheCatchUp()) {
            catchUps.call(pending.shop().domain());
        }
    }

    /** For an order that a job has read in a page. */
    Proposal propose(Shop shop, OpenOrder open, OrderMessages messages, OrderAnswer answer) {
        return new Proposer(shop, open, messages, clock).propose(() -> answer);
    }

    private Proposal readAlone(Shop shop, OrderMessages messages, OrderBatch batch) {
        OpenOrder open = orders.open(
                shop.listed(),
                messages.orderId(),
                messages.deliveries().stream().map(Message.Delivery::eventKey).toList());
        batch.saw(open);
        OrderMessages unseen = messages.unseenBy(open, shop.policy());
        return new Proposer(shop, open, unseen, clock)
                .propose(() -> catchUps.giveWay(shop)
                        .orElseGet(() -> storefronts
                                .api(shop.settings(), batch.urgencyOf(unseen), batch.deadline())
                                .order(unseen.wanted(open.order()))));
    }

    void report(Committed committed, OrderMessages messages) {
        OrderUpdate update = committed.update();
        var outcomes = new HashMap<String, Outcome>();
        if (update != null) {
            update.deliveries().forEach(written -> outcomes.put(written.key(), written.outcome()));
            telemetry
                    .event("order.synced")
                    .with("shop", committed.open().shop().domain())
                    .with("orderId", messages.orderId())
                    .with("cause", update.cause().name())
                    .with("status", committed.order().status())
                    .with("reason", committed.order().standing().reason())
                    .measure(Metric.ENTRIES_BOOKED, committed.entries())
                    .log();
        }
        for (Message.Delivery delivery : messages.deliveries()) {
            if (!committed.open().keepsBodiesOf(committed.order())) {
                delivery.body().discard(blobs);
            }
            // A delivery for which no row was written is a duplicate.
            Deliveries.log(
                    telemetry, delivery, requireNonNullElse(outcomes.remove(delivery.eventKey()), Outcome.DUPLICATE));
        }
    }
}
