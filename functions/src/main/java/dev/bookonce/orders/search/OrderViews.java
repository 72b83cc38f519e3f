package dev.bookonce.orders.search;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.DestinationView;
import dev.bookonce.contract.api.HoldView;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.OutstandingOrder;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.feed.Feed;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.orders.store.DueOrder;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.orders.store.UninvoicedRow;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.table.Table;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says how orders stand, for a person. */
public record OrderViews(Table table, Feed feed, ListedShop shop) {
    /** For the lists in which each line needs its order's whole row. */
    private static final int WHOLE_ROWS_PER_PAGE = 100;

    public Page<OutstandingOrder> outstanding(OrderStatus status, @Nullable String after, int limit) {
        if (status != OrderStatus.HELD) {
            return rows().dueOrders(status).page(table, after, limit).map(order -> order.view(List.of()));
        }
        Page<String> ids = rows().dueOrders(status)
                .page(table, after, Math.min(limit, WHOLE_ROWS_PER_PAGE))
                .map(DueOrder::orderId);
        return new Page<>(
                rows().orders().get(table, ids.items()).values().stream()
                        .filter(order -> order.status() == OrderStatus.HELD)
                        .map(order -> DueOrder.of(order).view(holds(order)))
                        .toList(),
                ids.next());
    }

    public Page<OutstandingOrder> uninvoiced(@Nullable String after, int limit) {
        Page<UninvoicedRow> page = rows().uninvoiced().page(table, after, Math.min(limit, WHOLE_ROWS_PER_PAGE));
        Map<String, OrderRow> whole =
                rows().orders().get(table, page.map(UninvoicedRow::orderId).items());
        return page.map(row -> row.view(requireNonNull(whole.get(row.orderId())), shop.platform()));
    }

    public OrderView of(OrderRow order, List<DestinationView> destinations) {
        return view(
                order,
                destinations.stream()
                        .filter(destination -> order.entries().stream().anyMatch(seq -> seq > destination.position()))
                        .map(DestinationView::name)
                        .toList());
    }

    /** Those that exist, in the order given. */
    public List<OrderView> all(Collection<String> ids) {
        return rows().orders().get(table, ids).values().stream()
                .map(order -> view(order))
                .toList();
    }

    public Stream<TimelineItem> decisions(String orderId) {
        return rows().decisions(orderId).stream(table).map(decision -> TimelineItem.of(decision.view()));
    }

    public OrderView view(OrderRow order) {
        return view(order, List.of());
    }

    private OrderView view(OrderRow order, List<String> notYetAt) {
        Optional<LastRead> read = Optional.ofNullable(order.lastRead());
        BookedSoFar booked = order.booked();
        return new OrderView(
                shop.platform(),
                order.id(),
                order.name(),
                order.status(),
                order.standing().reason(),
                holds(order),
                booked.settlements().stream()
                        .map(one -> new OrderView.Settled(
                                one.hold().text(), one.action(), one.reason(), one.by(), one.at()))
                        .toList(),
                order.progress().since(),
                order.progress().due(),
                read.map(LastRead::updatedAt).orElse(null),
                read.map(LastRead::currency).orElse(null),
                read.map(LastRead::total).orElse(null),
                read.map(LastRead::currency)
                        .map(currency -> new Money(booked.total(), currency).writtenIn(currency))
                        .orElse(BigDecimal.ZERO),
                booked.documents().stream()
                        .map(issued -> new OrderView.DocumentSummary(
                                issued.number(),
                                issued.kind(),
                                issued.kind().signed(issued.effect().total()),
                                issued.replacedBy()))
                        .toList(),
                read.map(LastRead::findings).orElse(List.of()),
                booked.erasure() != Erasure.NONE,
                order.standing().saysDeleted(),
                read.map(LastRead::placedOn).orElse(null),
                LastRead.cancelledAt(order),
                read.flatMap(last -> new TotalsDifference(shop.platform(), order, last, feed).find())
                        .orElse(null),
                notYetAt);
    }

    private static List<HoldView> holds(OrderRow order) {
        return order.standing().holds().stream()
                .map(hold -> new HoldView(
                        hold.key().text(),
                        hold.key().kind().label(),
                        hold.reason(),
                        hold.nextStep(),
                        hold.choices().stream()
                                .map(choice -> new HoldView.Offer(choice.action(), choice.description()))
                                .toList()))
                .toList();
    }

    private OrderRows rows() {
        return OrderRows.of(shop.domain());
    }
}
