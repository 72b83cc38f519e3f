package dev.bookonce.store;

import dev.bookonce.store.row.Counters;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.table.Read;
import java.util.List;

/** What a commit came to. A lost race is an answer, not an error: open the order again and decide afresh. */
public sealed interface Commit {

    /** @param counters as the commit left them, from which the shop's next can be numbered with no read */
    record Written(OrderRecord order, List<FeedEntry> entries, Read<Counters> counters) implements Commit {}

    /** Another worker has recorded one of the events. */
    record AlreadySeen() implements Commit {}

    /** The order's version is no longer the one that was read. */
    record OrderMoved() implements Commit {}

    /** One of its rows would be larger than the table takes. Nothing was written. */
    record TooLarge() implements Commit {}
}
