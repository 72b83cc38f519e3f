package dev.bookonce.privacy;

import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.edits.OrderErasure;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The erasures that a shop's table records, read before a restore replaces the table's rows.
 *
 * @param orders the orders that have been erased, or that a request names for erasure
 * @param requests the rows of the privacy requests
 * @param unreadable how many rows are damaged, and so may hide further erasures
 */
public record ErasureRecord(List<Order> orders, List<Key> requests, long unreadable) {

    /** @param by who asked, if that is known */
    public record Order(String id, Erasure extent, @Nullable String by) {}

    /** @param asked the extent to assume for a request that has not been carried out yet */
    public static ErasureRecord read(Table table, OrderErasure erasure, ListedShop listedShop, Erasure asked) {
        String shop = listedShop.domain();
        var orders = new TreeMap<String, Order>();
        var requests = new ArrayList<Key>();
        BiConsumer<String, Erasure> note = (id, extent) ->
                orders.put(id, new Order(id, extent, erasure.askedBy(shop, id).orElse(null)));
        long unreadable = erasure.findErased(shop, note);
        CellList<PrivacyRow> listed = PrivacyRows.requests(shop);
        unreadable += listed.salvage(table, request -> {
            requests.add(listed.cell(request.id()).key());
            if (request.topic().equals(PrivacyRow.CUSTOMERS_REDACT)) {
                request.orderIds()
                        .forEach(id -> orders.putIfAbsent(
                                id, new Order(id, asked, listedShop.platform().toString())));
            }
        });
        return new ErasureRecord(List.copyOf(orders.values()), requests, unreadable);
    }
}
