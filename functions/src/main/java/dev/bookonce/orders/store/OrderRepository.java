package dev.bookonce.orders.store;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.Feeds;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.Shop;
import dev.bookonce.support.Backoff;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds orders, and changes one at a time. */
public final class OrderRepository {
    private static final int MOST_RACES = 10;
    private static final int MOST_COUNTED = 1000;
    private static final Backoff AFTER_RACE = new Backoff(Duration.ofMillis(20), Duration.ofSeconds(1));

    public final Table table;
    public final Feeds feeds;

    public OrderRepository(Table table, Feeds feeds) {
        this.table = table;
        this.feeds = feeds;
    }

    public Optional<KnownOrder> find(String shop, String id) {
        return row(shop, id).map(KnownOrder.class::cast);
    }

    /** With nothing booked, if BookOnce has never heard of it. */
    public KnownOrder findOrUnseen(String shop, String id) {
        return row(shop, id).orElse(OrderRow.unseen(id, now()));
    }

    /** For a request, which is refused if there is none. */
    public KnownOrder existing(String shop, String id) {
        return existingRow(shop, id);
    }

    /** Those that exist, by id. */
    public Map<String, KnownOrder> findAll(String shop, Collection<String> ids) {
        return Collections.unmodifiableMap(OrderRows.of(shop).orders().get(table, ids));
    }

    public Page<KnownOrder> page(String shop, @Nullable String after, int limit) {
        return OrderRows.of(shop).orders().page(table, after, limit).map(KnownOrder.class::cast);
    }

    /** Of those that are held or waiting, up to a thousand. */
    public int count(String shop, OrderStatus status) {
        return OrderRows.of(shop)
                .dueOrders(status)
                .page(table, null, MOST_COUNTED)
                .items()
                .size();
    }

    /** The day since which each uninvoiced order has been so, for up to a thousand. */
    public List<LocalDate> uninvoicedSince(String shop) {
        return OrderRows.of(shop)
                .uninvoiced()
                .page(table, null, MOST_COUNTED)
                .map(UninvoicedRow::day)
                .items();
    }

    /** The ids of the orders whose next read is due, the longest due first, without those that are for the catch-up. */
    public Stream<String> due(String shop, OrderStatus status) {
        return OrderRows.of(shop).dueOrders(status).stream(table)
                .filter(order -> order.throttled() == null && !order.due().isAfter(now()))
                .sorted(Comparator.comparing(DueOrder::due))
                .map(DueOrder::orderId);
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

    /** A note of each hold that a person has settled since then. */
    public List<Finding> settledSince(String shop, Instant since) {
        return OrderRows.of(shop).settled().stream(table, CellList.id(since.toEpochMilli()))
                .map(note -> new Finding(note.kind(), note.orderId(), note.orderName(), note.seq(), note.cause()))
                .toList();
    }

    Optional<OrderRow> row(String shop, String id) {
        return OrderRows.of(shop).orders().cell(id).value(table);
    }

    public OrderRow existingRow(String shop, String id) {
        return row(shop, id).orElseThrow(() -> Refusal.notFound("order " + id));
    }

    /** Reads all that a commit needs, in one round trip. */
    public OpenOrder open(Shop shop, String orderId, Collection<String> deliveryKeys) {
        Function<String, Key> delivery = key -> Deliveries.keyOf(shop.domain(), orderId, key);
        Map<Key, Row> read = table.get(Stream.concat(
                        keysOf(shop, List.of(orderId)), deliveryKeys.stream().map(delivery))
                .toList());
        return opened(
                shop,
                orderId,
                read,
                deliveryKeys.stream()
                        .filter(key -> read.containsKey(delivery.apply(key)))
                        .collect(toSet()));
    }

    public List<OpenOrder> openAll(Shop shop, List<String> orderIds) {
        Map<Key, Row> read = table.get(keysOf(shop, orderIds).toList());
        return orderIds.stream().map(id -> opened(shop, id, read, Set.of())).toList();
    }

    private Stream<Key> keysOf(Shop shop, List<String> orderIds) {
        return Stream.concat(
                orderIds.stream()
                        .map(id -> OrderRows.of(shop.domain()).orders().cell(id).key()),
                Stream.of(
                        feeds.of(shop.domain()).headKey(),
                        OrderRows.of(shop.domain()).erasedShop().key()));
    }

    private OpenOrder opened(Shop shop, String orderId, Map<Key, Row> read, Set<String> seenDeliveries) {
        Feed feed = feeds.of(shop.domain());
        Read<OrderRow> row = OrderRows.of(shop.domain()).orders().cell(orderId).in(read);
        return new OpenOrder(
                shop,
                asItStands(row, orderId, feed),
                row,
                feed.headIn(read),
                seenDeliveries,
                OrderRows.of(shop.domain())
                        .erasedShop()
                        .in(read)
                        .value()
                        .map(OrderRows.ErasedShop::through)
                        .orElse(null));
    }

    public OrderRow asItStands(Read<OrderRow> row, String orderId, Feed feed) {
        return row.value()
                .map(stored -> Format1Positions.completed(stored, feed))
                .orElseGet(() -> OrderRow.unseen(orderId, now()));
    }

    /**
     * Commits what {@code decide} makes of the order, deciding afresh after each lost race, and returns the order.
     *
     * @param decide returns nothing if the order needs no change
     */
    public OrderRow amend(Shop shop, String orderId, Function<OrderRow, Optional<OrderUpdate>> decide) {
        for (int race = 1; race <= MOST_RACES; race++) {
            OpenOrder open = open(shop, orderId, List.of());
            Optional<OrderUpdate> update = decide.apply(open.order());
            if (update.isEmpty()) {
                return open.order();
            }
            OrderCommit.Result result = new OrderCommit(feeds, open).write(update.get());
            if (result instanceof OrderCommit.Written written) {
                return written.order();
            }
            if (result instanceof OrderCommit.TooLarge) {
                throw new InvalidInput("The order", "is too large to take this change");
            }
            feeds.sleeper().sleep(AFTER_RACE.after(race, feeds.random()));
        }
        throw new IllegalStateException("Order " + orderId + " was changed by others " + MOST_RACES + " times running");
    }

    public Instant now() {
        return feeds.clock().instant();
    }
}
