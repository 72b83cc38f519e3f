package dev.bookonce.orders.search;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.feed.Days;
import dev.bookonce.orders.store.DueOrder;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.orders.store.UninvoicedRow;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Table;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** The days that a shop's held and waiting orders may yet book something on. */
public record UnfinishedOrders(Table table, String shop) {
    private static final int MOST_COUNTED = 1000;

    /** For each order placed by that day, the days from its placing to its last change. An order that was never read gives that day alone. */
    public List<Days> placedBy(OrderStatus status, LocalDate day) {
        List<String> ids = OrderRows.of(shop)
                .dueOrders(status)
                .page(table, null, MOST_COUNTED)
                .map(DueOrder::orderId)
                .items();
        return OrderRows.of(shop).orders().get(table, ids).values().stream()
                .map(order -> Optional.ofNullable(order.lastRead())
                        .map(UnfinishedOrders::days)
                        .orElse(new Days(day, day)))
                .filter(days -> !days.from().isAfter(day))
                .toList();
    }

    /** The day since which each uninvoiced order has been so, for up to a thousand. */
    public List<LocalDate> uninvoicedSince() {
        return OrderRows.of(shop)
                .uninvoiced()
                .page(table, null, MOST_COUNTED)
                .map(UninvoicedRow::day)
                .items();
    }

    private static Days days(LastRead read) {
        return new Days(
                read.placedOn(), Bounds.max(read.placedOn(), LocalDate.ofInstant(read.updatedAt(), read.zone())));
    }
}
