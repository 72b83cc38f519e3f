package dev.bookonce.orders.edits;

import dev.bookonce.feed.Feeds;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.store.DecisionRow;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.OrderWriter;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Erases the personal data that an order's row, entries and deliveries hold. Every step can be done again. */
public record OrderErasure(Table table, OrderWriter writer, Feeds feeds, Deliveries deliveries) {
    private static final String CAUSE = "privacy";

    /**
     * The order is marked first, so that no later read brings the data back. This also works for a shop that has been removed.
     *
     * @param by who asked, if that is known
     * @return the positions of the order's entries
     */
    public List<Long> erase(ListedShop shop, String orderId, Erasure extent, @Nullable String by) {
        var cause = new OrderUpdate.Cause(CAUSE, by, "Erased the personal data");
        OrderRow marked = writer.amend(
                shop,
                orderId,
                order -> order.booked().erasure().compareTo(extent) >= 0
                        ? Optional.empty()
                        : Optional.of(OrderUpdate.of(order.erased(extent), cause)));
        feeds.of(shop.domain()).erase(marked.entries(), marked.booked().erasure());
        deliveries.eraseBodies(shop.domain(), orderId, any -> true);
        return marked.entries();
    }

    /** Who last had it erased, if its history says so. */
    public Optional<String> askedBy(String shop, String orderId) {
        var history = new ArrayList<DecisionRow>();
        var unused = OrderRows.of(shop).decisions(orderId).salvage(table, history::add);
        return history.stream()
                .filter(decision -> decision.cause().equals(CAUSE))
                .reduce((earlier, later) -> later)
                .map(DecisionRow::by);
    }

    /** Passes each erased order to {@code each}, and returns how many rows could not be read. */
    public long findErased(String shop, BiConsumer<String, Erasure> each) {
        return OrderRows.of(shop).orders().salvage(table, order -> {
            if (order.booked().erasure() != Erasure.NONE) {
                each.accept(order.id(), order.booked().erasure());
            }
        });
    }

    /** Whether {@link #eraseAsTheyAreMet} has ever been called for the shop. */
    public boolean knowsOf(String shop) {
        return OrderRows.of(shop).erasedShop().value(table).isPresent();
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
                        table,
                        before -> new OrderRows.ErasedShop(Stream.concat(
                                        before.map(OrderRows.ErasedShop::through).stream(), Stream.ofNullable(placedBy))
                                .max(Comparator.naturalOrder())
                                .orElse(null)));
    }
}
