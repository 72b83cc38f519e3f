package dev.bookonce.orders.sync;

import dev.bookonce.contract.api.Enqueued;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.orders.store.DueOrder;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.util.List;

/** Has orders read again because a person asks. They go through the queue, to take their turn with the orders' webhooks. */
public record Rechecks(Table table, Queue queue, Clock clock) {
    private static final int ASKED_AT_ONCE = 200;

    /** Any id will do, so that an order which BookOnce never heard of can be fetched. */
    public Enqueued now(String shop, List<String> orderIds, Message.Recheck.Reason reason) {
        queue.send(orderIds.stream()
                .map(id -> new Message.Recheck(shop, id, reason, clock.instant(), null).envelope())
                .toList());
        return new Enqueued(orderIds, null);
    }

    public Enqueued allNow(String shop, Requests.RetryAll request) {
        Page<String> ids = OrderRows.of(shop)
                .dueOrders(request.status())
                .page(table, request.after(), ASKED_AT_ONCE)
                .map(DueOrder::orderId);
        return new Enqueued(now(shop, ids.items(), Message.Recheck.Reason.ASKED).orderIds(), ids.next());
    }
}
