package dev.bookonce.orders;

import dev.bookonce.contract.api.OrderList;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Page;
import dev.bookonce.feed.Days;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists a shop's orders of some days. A page reads no more rows than it may list, so it can be short and still have a next. */
public record OrderLists(OrderRepository orders, String shop) {
    /** Sorts after the rest of every key of a day. */
    private static final String END_OF_DAY = "~";

    /** The newest first or, for those that are held or waiting, by id. */
    public OrderList page(Days days, @Nullable OrderStatus status, @Nullable String after, int limit) {
        OrderRows rows = OrderRows.of(shop);
        if (status == OrderStatus.HELD || status == OrderStatus.WAITING) {
            return listed(
                    rows.attention(status).page(orders.table, after, limit).map(Attention::orderId),
                    days,
                    status,
                    true);
        }
        Page<OrderRows.Placed> page =
                rows.placed().pageBackwards(orders.table, after == null ? days.to() + END_OF_DAY : after, limit);
        List<String> ids = page.items().stream()
                .filter(placed -> !placed.day().isBefore(days.from()))
                .map(OrderRows.Placed::orderId)
                .toList();
        return listed(
                new Page<>(ids, ids.size() < page.items().size() ? null : page.next()),
                days,
                status,
                rows.indexing()
                        .value(orders.table)
                        .filter(OrderRows.Indexing::finished)
                        .isPresent());
    }

    /** One that Shopify has not shown yet has no day, and is in every period. */
    private OrderList listed(Page<String> ids, Days days, @Nullable OrderStatus status, boolean complete) {
        return new OrderList(
                new OrderViews(orders)
                        .all(shop, ids.items()).stream()
                                .filter(order -> (status == null || order.status() == status)
                                        && (order.placedOn() == null || days.has(order.placedOn())))
                                .toList(),
                ids.next(),
                complete);
    }
}
