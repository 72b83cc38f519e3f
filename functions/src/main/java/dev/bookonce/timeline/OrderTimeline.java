package dev.bookonce.timeline;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.feed.Feeds;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.orders.search.OrderViews;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.relay.PushLog;
import dev.bookonce.stats.DeliveryCounts;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Everything that happened to one order, oldest first. */
public record OrderTimeline(
        Deliveries deliveries, DeliveryCounts counts, OrderViews orders, Feeds feeds, PushLog pushes) {

    public Page<TimelineItem> page(String shop, KnownOrder order, long after, int limit) {
        String id = order.id();
        List<TimelineItem> delivered = deliveries.timeline(shop, id).toList();
        // Causes are listed before effects, and the stable sort keeps that order among items of the same instant.
        List<TimelineItem> items = Stream.of(
                        delivered.stream(),
                        counts.duplicates(shop, id, delivered),
                        orders.decisions(id),
                        feeds.of(shop).at(order.entries()).stream().map(TimelineItem::of),
                        pushes.timeline(shop, id))
                .flatMap(some -> some)
                .sorted(Comparator.comparing(TimelineItem::at))
                .toList();
        int from = (int) Math.min(after, items.size());
        int to = Math.min(from + limit, items.size());
        return new Page<>(items.subList(from, to), to < items.size() ? Integer.toString(to) : null);
    }
}
