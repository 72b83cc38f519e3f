package dev.bookonce.store;

import dev.bookonce.store.row.FeedEntry;
import dev.bookonce.store.row.OrderRecord;
import java.util.List;

/** What a commit came to. A lost race is an answer, not an error: open the order again and decide afresh. */
public sealed interface Commit {

    record Written(OrderRecord order, List<FeedEntry> entries) implements Commit {}

    /** Another worker has recorded one of the events. */
    record AlreadySeen() implements Commit {}

    /** The order's version is no longer the one that was read. */
    record OrderMoved() implements Commit {}
}
