package dev.bookonce.orders.store;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Page;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.feed.Feeds;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds orders. {@link OrderWriter} changes them. */
public final class OrderRepository {

    private static final int MOST_COUNTED = 1000;

    private final Table table;
    private final Feeds feeds;
    private final Clock clock;

    public OrderRepository(Table table, Feeds feeds, Clock clock) {
        this.table = table;
        this.feeds = feeds;
        this.clock = clock;
    }

    public Optional<KnownOrder> find(String shop, String id) {
        return OrderRows.of(shop).orders().cell(id).value(table).map(KnownOrder.class::cast);
    }

    /** With nothing booked, if BookOnce has never heard of it. */
    public KnownOrder findOrUnseen(ListedShop shop, String id) {
        return find(shop.domain(), id).orElseGet(() -> OrderRow.unseen(shop.platform(), id, clock.instant()));
    }

    /** Those that exist, by id. */
    public Map<String, KnownOrder> findAll(String shop, Collection<String> ids) {
        return Collections.unmodifiableMap(existing(shop, ids));
    }

    /** Those of these orders that exist. */
    public Map<String, OrderRow> existing(String shop, Collection<String> ids) {
        return OrderRows.of(shop).orders().get(table, ids);
    }

    /** Like {@link #findAll}, without those whose row is damaged. For a job that goes on to read them, and reports the damage then. */
    public Map<String, KnownOrder> findReadable(String shop, Collection<String> ids) {
        return Collections.unmodifiableMap(OrderRows.of(shop).orders().getReadable(table, ids));
    }

    public Page<KnownOrder> page(String shop, @Nullable String after, int limit) {
        return OrderRows.of(shop).orders().page(table, after, limit).map(KnownOrder.class::cast);
    }

    /** For orders of format 1, which have only their name's pointer. Returns where the next page starts. */
    public @Nullable String addPointers(String shop, @Nullable String after, int limit) {
        Page<OrderRow> page = OrderRows.of(shop).orders().page(table, after, limit);
        page.items().stream()
                .flatMap(order -> OrderIndex.pointers(OrderRows.of(shop), order).stream())
                .forEach(table::write);
        return page.next();
    }

    /** Of those that are held or waiting, up to a thousand. */
    public int count(String shop, OrderStatus status) {
        return OrderRows.of(shop)
                .dueOrders(status)
                .page(table, null, MOST_COUNTED)
                .items()
                .size();
    }

    /**
     * @param orderIds those whose next read is due, the longest due first, without those that are for the catch-up
     * @param first when the first of all is or was due; {@code Instant.MAX} if none will be
     */
    public record Due(List<String> orderIds, Instant first) {}

    public Due due(String shop, OrderStatus status) {
        List<DueOrder> all = OrderRows.of(shop).dueOrders(status).stream(table)
                .sorted(Comparator.comparing(DueOrder::due))
                .toList();
        return new Due(
                all.stream()
                        .filter(order ->
                                order.throttled() == null && !order.due().isAfter(clock.instant()))
                        .map(DueOrder::orderId)
                        .toList(),
                all.isEmpty() ? Instant.MAX : all.get(0).due());
    }

    /** The ids of the orders that are held until {@code seller.oss} is set. */
    public Stream<String> heldForOss(String shop) {
        return OrderRows.of(shop).dueOrders(OrderStatus.HELD).stream(table)
                .filter(order -> order.asksForOss() != null)
                .map(DueOrder::orderId);
    }

    /** The ids of the orders that the rate limit kept a worker from reading, the longest kept first. */
    public List<String> throttled(String shop) {
        return Stream.of(OrderStatus.WAITING, OrderStatus.HELD)
                .flatMap(status -> OrderRows.of(shop).dueOrders(status).stream(table))
                .filter(order -> order.throttled() != null)
                .sorted(Comparator.comparing(DueOrder::due))
                .map(DueOrder::orderId)
                .toList();
    }

    /** By order, the ids of the booked refunds that the shop could delete without a trace. */
    public Page<Map.Entry<String, List<String>>> refunds(String shop, @Nullable String after, int limit) {
        return OrderRows.of(shop)
                .refunded()
                .pageBackwards(table, after, limit)
                .map(row -> Map.entry(row.orderId(), row.refundIds()));
    }

    /** Searches from the newest order back, since a refund is rarely deleted, and then mostly soon. */
    public Optional<String> orderOfRefund(String shop, String refundId) {
        String after = null;
        do {
            Page<Map.Entry<String, List<String>>> page = refunds(shop, after, MOST_COUNTED);
            Optional<String> found = page.items().stream()
                    .filter(order -> order.getValue().contains(refundId))
                    .map(Map.Entry::getKey)
                    .findFirst();
            if (found.isPresent()) {
                return found;
            }
            after = page.next();
        } while (after != null);
        return Optional.empty();
    }

    /** A note of each hold that a person has settled since then. */
    public List<Finding> settledSince(String shop, Instant since) {
        return OrderRows.of(shop).settled().stream(table, CellList.id(since.toEpochMilli()))
                .map(note -> new Finding(note.kind(), note.orderId(), note.orderName(), note.seq(), note.cause()))
                .toList();
    }

    /** For a request, which is refused if there is none. */
    public OrderRow existing(String shop, String id) {
        return OrderRows.of(shop).orders().cell(id).value(table).orElseThrow(() -> Refusal.notFound("order " + id));
    }

    /** Reads all that a commit needs, in one round trip. */
    public OpenOrder open(ListedShop shop, String orderId, Collection<String> deliveryKeys) {
        Function<String, Key> delivery = key -> Deliveries.keyOf(shop.domain(), orderId, key);
        Map<Key, Row> read = table.get(Stream.concat(
                        keysOf(shop, List.of(orderId)), deliveryKeys.stream().map(delivery))
                .toList());
        return opener(shop, read)
                .apply(orderId)
                .withSeenDeliveries(deliveryKeys.stream()
                        .filter(key -> read.containsKey(delivery.apply(key)))
                        .collect(toSet()));
    }

    /** @param damaged is told of each order that is left out because its row cannot be read */
    public List<OpenOrder> openAll(
            ListedShop shop, List<String> orderIds, BiConsumer<String, RuntimeException> damaged) {
        Function<String, OpenOrder> opener =
                opener(shop, table.get(keysOf(shop, orderIds).toList()));
        var opened = new ArrayList<OpenOrder>();
        for (String id : orderIds) {
            try {
                opened.add(opener.apply(id));
            } catch (RuntimeException e) {
                damaged.accept(id, e);
            }
        }
        return opened;
    }

    private Stream<Key> keysOf(ListedShop shop, List<String> orderIds) {
        return Stream.concat(
                orderIds.stream()
                        .map(id -> OrderRows.of(shop.domain()).orders().cell(id).key()),
                Stream.of(
                        feeds.of(shop.domain()).headKey(),
                        OrderRows.of(shop.domain()).erasedShop().key()));
    }

    /** The shop's own rows are read first, so that damage to them is not taken for an order's. */
    private Function<String, OpenOrder> opener(ListedShop shop, Map<Key, Row> read) {
        Feed feed = feeds.of(shop.domain());
        FeedHead head = feed.headIn(read);
        OrderRows rows = OrderRows.of(shop.domain());
        Instant erasedThrough = rows.erasedShop()
                .in(read)
                .value()
                .map(OrderRows.ErasedShop::through)
                .orElse(null);
        return orderId -> {
            Read<OrderRow> row = rows.orders().cell(orderId).in(read);
            OrderRow order = row.value()
                    .map(stored -> Format1Positions.completed(stored, feed))
                    .orElseGet(() -> OrderRow.unseen(shop.platform(), orderId, clock.instant()));
            return new OpenOrder(shop, order, row, head, Set.of(), erasedThrough);
        };
    }
}
