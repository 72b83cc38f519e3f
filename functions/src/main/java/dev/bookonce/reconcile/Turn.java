package dev.bookonce.reconcile;

import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.shopify.admin.AdminApi;
import dev.bookonce.shopify.admin.OrderSummary;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.store.Layout;
import dev.bookonce.store.Shop;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.table.Table;
import dev.bookonce.wiring.Ports;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One step's share of a shop's run. */
record Turn(Shop shop, Ports ports, AdminApi api, Instant scheduledAt, Instant deadline) {
    /** Few enough that their reads fit above the rate limit's reserve. */
    private static final int RECHECKS_AT_ONCE = 10;

    Table table() {
        return ports.table();
    }

    Layout rows() {
        return shop.rows();
    }

    Instant now() {
        return ports.now();
    }

    boolean hasTime() {
        return !now().isAfter(deadline);
    }

    Map<String, OrderRecord> records(List<OrderSummary> orders) {
        return rows().orders()
                .get(table(), orders.stream().map(OrderSummary::id).toList());
    }

    /** Has the processor read each order whose books were not made from what the listing shows. */
    void recheckChanged(List<OrderSummary> orders, Map<String, OrderRecord> records, Message.Recheck.Reason reason) {
        recheck(orders.stream()
                .filter(order -> !records.containsKey(order.id())
                        || !records.get(order.id()).matches(order.fingerprint(), shop.policy()))
                .map(order -> new Message.Recheck(shop.domain(), order.id(), reason, scheduledAt, order.fingerprint()))
                .toList());
    }

    /** Enqueues no faster than the rate limit has points to spare for the reads that will follow. */
    void recheck(List<Message.Recheck> rechecks) {
        var ready = new ArrayList<Queue.Envelope>();
        try {
            for (Message.Recheck recheck : rechecks) {
                api.makeRoomForOrder();
                ready.add(recheck.envelope());
                if (ready.size() == RECHECKS_AT_ONCE) {
                    ports.orders().send(List.copyOf(ready));
                    ready.clear();
                }
            }
        } catch (ShopifyTrouble outOfTime) {
            ports.orders().send(ready);
            throw outOfTime;
        }
        ports.orders().send(ready);
    }
}
