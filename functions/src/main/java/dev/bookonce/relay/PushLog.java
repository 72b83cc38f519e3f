package dev.bookonce.relay;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.api.PushView.State;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Feeds;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.runtime.Http;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What became of the entries that were pushed, and what their receivers replied. */
public record PushLog(Table table, Feeds feeds, OrderRepository orders, Clock clock) {
    private static final int LOOK_BACK = 100;

    public Stream<TimelineItem> timeline(String shop, String orderId) {
        return RelayRows.pushes(shop, orderId).stream(table).map(push -> TimelineItem.of(push.view()));
    }

    public void eraseReplies(String shop, String orderId) {
        RelayRows.pushes(shop, orderId).stream(table)
                .filter(push -> push.reply() != null)
                .forEach(push -> table.write(RelayRows.push(shop, orderId, push.seq(), push.destination())
                        .set(push.withReply(null))
                        .expiring(push.expires())));
    }

    Write note(FeedEntry entry, String destination, State state, Http.@Nullable Reply reply) {
        Instant now = clock.instant();
        Integer status = reply == null ? null : reply.status();
        String body = reply == null ? null : keepable(reply.body(), entry);
        var push = new PushRow(destination, entry.seq(), now, state, status, body);
        return cell(entry, destination).set(push).expiring(push.expires());
    }

    /** @param before the entry's last delivery. If the records are the same, its sums are kept, so that later edits still show */
    Write note(FeedEntry entry, String destination, Answer.Receipt receipt, @Nullable PushRow before) {
        var posted = before != null && receipt.links().equals(before.links()) ? before.posted() : receipt.posted();
        var push = new PushRow(
                destination,
                entry.seq(),
                clock.instant(),
                State.DELIVERED,
                null,
                receipt.note(),
                receipt.links(),
                posted);
        return cell(entry, destination).set(push);
    }

    List<FeedEntry> notSkipped(String destination, List<FeedEntry> entries) {
        Map<Long, PushRow> pushes = of(destination, entries);
        return entries.stream()
                .filter(entry -> !hasState(pushes.get(entry.seq()), State.SKIPPED))
                .toList();
    }

    /** The last push of each entry, by position. */
    Map<Long, PushRow> of(String destination, List<FeedEntry> entries) {
        List<Key> keys =
                entries.stream().map(entry -> cell(entry, destination).key()).toList();
        Map<Key, Row> rows = keys.isEmpty() ? Map.of() : table.get(keys);
        return entries.stream()
                .flatMap(entry -> cell(entry, destination).in(rows).value().stream())
                .collect(toMap(PushRow::seq, push -> push));
    }

    private static boolean hasState(@Nullable PushRow push, State state) {
        return push != null && push.state() == state;
    }

    /** A recent entry that the receiver said it took: of the same type if there is one, and else the latest. */
    Optional<FeedEntry> deliveredBefore(FeedEntry entry, String destination) {
        List<FeedEntry> earlier =
                feeds.of(entry.shop()).after(Math.max(0, entry.seq() - 1 - LOOK_BACK), LOOK_BACK).stream()
                        .filter(one -> one.seq() < entry.seq())
                        .toList();
        Map<Long, PushRow> pushes = of(destination, earlier);
        return earlier.stream()
                .filter(one -> hasState(pushes.get(one.seq()), State.DELIVERED))
                .max(Comparator.comparing((FeedEntry one) -> one.type() == entry.type())
                        .thenComparing(FeedEntry::seq));
    }

    private static Cell<PushRow> cell(FeedEntry entry, String destination) {
        return RelayRows.push(entry.shop(), entry.orderId(), entry.seq(), destination);
    }

    /** Drops the reply if the order has been erased, since a receiver may repeat the personal data. */
    private @Nullable String keepable(String reply, FeedEntry entry) {
        try {
            boolean erased = !reply.isEmpty()
                    && entry.type().isOfAnOrder()
                    && orders.find(entry.shop(), entry.order())
                            .filter(order -> order.booked().erasure() != Erasure.NONE)
                            .isPresent();
            return erased ? null : reply;
        } catch (RuntimeException unreadable) {
            // The order may have been erased, and the reply's status must be saved all the same.
            return null;
        }
    }
}
