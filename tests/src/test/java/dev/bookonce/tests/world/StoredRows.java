package dev.bookonce.tests.world;

import dev.bookonce.feed.FeedHead;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.ShopPartitions;
import tools.jackson.databind.node.ObjectNode;

/** One shop's rows as plain JSON, for tests that look into the table or tamper with it. */
public record StoredRows(String shop) {

    public Cell<ObjectNode> counters() {
        return new ShopPartitions(shop).state(FeedHead.SORT_KEY, ObjectNode.class);
    }

    public CellList<ObjectNode> feed() {
        return new ShopPartitions(shop).list("feed", ObjectNode.class);
    }

    public Cell<ObjectNode> destination(String name) {
        return new ShopPartitions(shop).state("destination#" + name, ObjectNode.class);
    }

    public CellList<ObjectNode> deliveries(String orderId) {
        return new ShopPartitions(shop).history(orderId, "event#", ObjectNode.class);
    }

    public Key order(String orderId) {
        return new Key(shop + "#orders", orderId);
    }
}
