package dev.bookonce.orders;

import dev.bookonce.contract.api.Enqueued;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.shopify.admin.OrderSummary;
import dev.bookonce.shops.JobStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Has the processor read orders that no webhook told of. */
public record Rechecks(Queue queue, OrderRepository orders) {
    /** Few enough that their reads fit above the rate limit's reserve. */
    private static final int PACED_AT_ONCE = 10;

    private static final int ASKED_AT_ONCE = 200;

    /** For a person who is waiting. Any id will do, so that an order which BookOnce never heard of can be fetched. */
    public Enqueued now(String shop, List<String> orderIds, Message.Recheck.Reason reason) {
        queue.send(orderIds.stream()
                .map(id -> new Message.Recheck(shop, id, reason, orders.now(), null).envelope())
                .toList());
        return new Enqueued(orderIds, null);
    }

    public Enqueued allNow(String shop, Requests.RetryAll request) {
        Page<String> ids = OrderRows.of(shop)
                .attention(request.status())
                .page(orders.table, request.after(), ASKED_AT_ONCE)
                .map(Attention::orderId);
        return new Enqueued(now(shop, ids.items(), Message.Recheck.Reason.RETRY).orderIds(), ids.next());
    }

    public void paced(JobStep step, Stream<String> orderIds, Message.Recheck.Reason reason) {
        paced(
                step,
                orderIds.map(id -> new Message.Recheck(step.domain(), id, reason, step.scheduledAt(), null))
                        .toList());
    }

    /** Rechecks each listed order whose books were not made from what the listing shows, and returns the orders known before. */
    public Map<String, KnownOrder> changed(JobStep step, List<OrderSummary> listed, Message.Recheck.Reason reason) {
        Map<String, KnownOrder> known = orders.findAll(
                step.domain(), listed.stream().map(OrderSummary::id).toList());
        paced(
                step,
                listed.stream()
                        .filter(order -> !known.containsKey(order.id())
                                || !known.get(order.id())
                                        .matches(
                                                order.fingerprint(), step.shop().policy()))
                        .map(order -> new Message.Recheck(
                                step.domain(), order.id(), reason, step.scheduledAt(), order.fingerprint()))
                        .toList());
        return known;
    }

    /** Enqueues no faster than the rate limit has points to spare for the reads that will follow. */
    private void paced(JobStep step, List<Message.Recheck> rechecks) {
        var ready = new ArrayList<Queue.Envelope>();
        try {
            for (Message.Recheck recheck : rechecks) {
                step.api().makeRoomForOrder();
                ready.add(recheck.envelope());
                if (ready.size() == PACED_AT_ONCE) {
                    queue.send(List.copyOf(ready));
                    ready.clear();
                }
            }
        } catch (ShopifyTrouble outOfTime) {
            queue.send(ready);
            throw outOfTime;
        }
        queue.send(ready);
    }
}
