package dev.bookonce.orders.search;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.OrderList;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.Page;
import dev.bookonce.feed.Days;
import dev.bookonce.orders.store.DueOrder;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.table.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists a shop's orders of some days. A page looks at only so many, so it can be empty and still have a next.
 *
 * @param indexed whether the orders of format 1 can be found by their day yet
 */
public record OrderLists(Table table, OrderViews views, String shop, boolean indexed) {
    /** Sorts after the rest of every key of a day. */
    private static final String END_OF_DAY = "~";

    private static final int MOST_READS = 20;

    /** The newest first or, for those that are held or waiting, by id. */
    public OrderList page(Days days, @Nullable OrderStatus status, @Nullable String after, int limit) {
        boolean outstanding = status == OrderStatus.HELD || status == OrderStatus.WAITING;
        List<OrderView> found;
        String next = after;
        int reads = 0;
        do {
            Page<String> ids = outstanding
                    ? rows().dueOrders(requireNonNull(status))
                            .page(table, next, limit)
                            .map(DueOrder::orderId)
                    : placed(days, next, limit);
            found = fitting(ids.items(), days, status);
            next = ids.next();
        } while (found.isEmpty() && next != null && ++reads < MOST_READS);
        return new OrderList(found, next, outstanding || indexed);
    }

    private Page<String> placed(Days days, @Nullable String after, int limit) {
        Page<OrderRows.Placed> page =
                rows().placed().pageBackwards(table, after == null ? days.to() + END_OF_DAY : after, limit);
        List<String> ids = page.items().stream()
                .filter(placed -> !placed.day().isBefore(days.from()))
                .map(OrderRows.Placed::orderId)
                .toList();
        return new Page<>(ids, ids.size() < page.items().size() ? null : page.next());
    }

    /** An order that has never been read has no day, and so counts as in every period. */
    private List<OrderView> fitting(List<String> ids, Days days, @Nullable OrderStatus status) {
        return rows().orders().get(table, ids).values().stream()
                .filter(order -> status == null || order.status() == status)
                .map(views::view)
                .filter(order -> order.placedOn() == null || days.has(order.placedOn()))
                .toList();
    }

    private OrderRows rows() {
        return OrderRows.of(shop);
    }
}
