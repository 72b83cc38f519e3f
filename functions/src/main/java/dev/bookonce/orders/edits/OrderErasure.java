package dev.bookonce.orders.edits;

import dev.bookonce.intake.Deliveries;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.store.DecisionRow;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.OrderWrites;
import dev.bookonce.table.Read;
import dev.bookonce.table.Write;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Erases the personal data that an order's row, entries and deliveries hold. Every step can be done again. */
public record OrderErasure(OrderRepository orders, Deliveries deliveries) {
    private static final String CAUSE = "privacy";
    private static final int MOST_RACES = 10;

    /**
     * The order is marked first, so that no later read brings the data back. It books nothing, and so needs no settings.
     *
     * @param by who asked, if that is known
     */
    public void erase(String shop, String orderId, Erasure extent, @Nullable String by) {
        OrderRow marked = mark(shop, orderId, extent, by);
        orders.feeds.of(shop).erase(marked.entries(), marked.booked().erasure());
        deliveries.eraseBodies(shop, orderId, any -> true);
    }

    /** Who last had it erased, if its history says so. */
    public Optional<String> askedBy(String shop, String orderId) {
        var history = new ArrayList<DecisionRow>();
        var unused = OrderRows.of(shop).decisions(orderId).salvage(orders.table, history::add);
        return history.stream()
                .filter(decision -> decision.cause().equals(CAUSE))
                .reduce((earlier, later) -> later)
                .map(DecisionRow::by);
    }

    /** Tells of each order that is erased, and returns how many orders cannot be read. */
    public long findErased(String shop, BiConsumer<String, Erasure> each) {
        return OrderRows.of(shop).orders().salvage(orders.table, order -> {
            if (order.booked().erasure() != Erasure.NONE) {
                each.accept(order.id(), order.booked().erasure());
            }
        });
    }

    /** Whether {@link #eraseAsTheyAreMet} has ever been told how things stand with the shop. */
    public boolean knowsOf(String shop) {
        return OrderRows.of(shop).erasedShop().value(orders.table).isPresent();
    }

    /**
     * From now on, an order that was placed by then and is read for the first time is stored without its personal data.
     *
     * @param placedBy null for none
     */
    public void eraseAsTheyAreMet(String shop, @Nullable Instant placedBy) {
        OrderRows.of(shop)
                .erasedShop()
                .update(
                        orders.table,
                        before -> new OrderRows.ErasedShop(Stream.concat(
                                        before.map(OrderRows.ErasedShop::through).stream(), Stream.ofNullable(placedBy))
                                .max(Comparator.naturalOrder())
                                .orElse(null)));
    }

    private OrderRow mark(String shop, String orderId, Erasure extent, @Nullable String by) {
        var rows = OrderRows.of(shop);
        for (int race = 0; race < MOST_RACES; race++) {
            Read<OrderRow> row = rows.orders().cell(orderId).read(orders.table);
            OrderRow order = orders.asItStands(row, orderId, orders.feeds.of(shop));
            if (order.booked().erasure().compareTo(extent) >= 0) {
                return order;
            }
            OrderRow marked = order.erased(extent);
            var update =
                    OrderUpdate.of(marked, List.of(), new OrderUpdate.Cause(CAUSE, by, "Erased the personal data"));
            if (orders.table.tryWrite(new OrderWrites(rows, row, marked, orders.now(), 0)
                    .all(update, true)
                    .toArray(Write[]::new))) {
                return marked;
            }
        }
        throw new IllegalStateException("Order " + orderId + " was changed by others " + MOST_RACES + " times running");
    }
}
