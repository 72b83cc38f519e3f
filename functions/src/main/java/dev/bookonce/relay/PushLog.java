package dev.bookonce.relay;

import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.platform.Http;
import dev.bookonce.feed.Feed;
import dev.bookonce.store.Layout;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of the entries that were pushed to one destination. */
record PushLog(String destination, Layout rows, Table table, Feed feed, Clock clock) {
    private static final int LOOK_BACK = 100;

    Write note(FeedEntry entry, PushRow.State state, Http.@Nullable Reply reply) {
        var push = new PushRow(
                destination,
                entry.seq(),
                clock.instant(),
                state,
                reply == null ? null : reply.status(),
                reply == null ? null : keepable(reply.body(), entry));
        return cell(entry).set(push).expiring(push.expires());
    }

    /** A recent entry that the receiver said it took: of the same type if there is one, and else the latest. */
    Optional<FeedEntry> deliveredBefore(FeedEntry entry) {
        List<FeedEntry> earlier = feed.after(Math.max(0, entry.seq() - 1 - LOOK_BACK), LOOK_BACK).stream()
                .filter(one -> one.seq() < entry.seq())
                .toList();
        Map<Key, Row> pushes =
                table.get(earlier.stream().map(one -> cell(one).key()).toList());
        return earlier.stream()
                .filter(one -> cell(one)
                        .in(pushes)
                        .value()
                        .filter(push -> push.state() == PushRow.State.DELIVERED)
                        .isPresent())
                .max(Comparator.comparing((FeedEntry one) -> one.type().equals(entry.type()))
                        .thenComparing(FeedEntry::seq));
    }

    private Cell<PushRow> cell(FeedEntry entry) {
        return rows.push(entry.orderId(), entry.seq(), destination);
    }

    /** A receiver may answer with its own copy of what has been erased here. */
    private @Nullable String keepable(String reply, FeedEntry entry) {
        try {
            boolean erased = !reply.isEmpty()
                    && rows.orders()
                            .cell(entry.orderId())
                            .value(table)
                            .filter(order -> order.booked().erasure() != Erasure.NONE)
                            .isPresent();
            return erased ? null : reply;
        } catch (RuntimeException unreadable) {
            // The order may have been erased, and the reply's status must be saved all the same.
            return null;
        }
    }
}
