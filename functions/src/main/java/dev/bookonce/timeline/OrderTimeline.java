package dev.bookonce.timeline;
import dev.bookonce.api.Response;
import dev.bookonce.lambda.routes.Call;

import dev.bookonce.contract.json.Json;
import dev.bookonce.store.EntryFormat;
import dev.bookonce.store.Layout;
import dev.bookonce.stats.Arrivals;
import dev.bookonce.orders.DeliveryRow;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.orders.OrderRow;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Everything that happened to one order, oldest first. Each item has a time, a kind, and a field named after that. */
final class OrderTimeline {

    /** @param hasBody whether its raw body can still be shown */
    record DeliveryView(
            String key,
            String topic,
            @Nullable String eventId,
            Outcome outcome,
            @Nullable String reason,
            boolean hasBody) {}

    private record Item(Instant at, String kind, Object what) {
        ObjectNode json() {
            return Json.object().put("at", at.toString()).put("kind", kind).set(kind, Json.object(what));
        }
    }

    private OrderTimeline() {}

    static Response page(Call call) {
        Layout rows = call.rows();
        OrderRow order = call.order(rows);
        Table table = call.table();
        // Listed in the order of cause and effect, which the sort keeps among things of one instant.
        List<Item> items = Stream.of(
                        rows.events(order.id()).stream(table)
                                .map(event -> new Item(event.receivedAt(), "delivery", view(event))),
                        rows.arrivals(order.id()).stream(table).flatMap(OrderTimeline::repeats),
                        rows.decisions(order.id()).stream(table)
                                .map(decision -> new Item(decision.at(), "decision", decision)),
                        call.ports().feed(rows).at(order.entries()).stream()
                                .map(entry -> new Item(entry.at(), "entry", brief(entry))),
                        rows.pushes(order.id()).stream(table).map(push -> new Item(push.at(), "push", push)))
                .flatMap(some -> some)
                .sorted(Comparator.comparing(Item::at))
                .toList();
        int from = (int) Math.min(call.number("after", 0), items.size());
        int to = Math.min(from + call.limit(100, 200), items.size());
        return Response.ok(
                new Page<>(items.subList(from, to), to < items.size() ? Integer.toString(to) : null).map(Item::json));
    }

    static DeliveryView view(DeliveryRow event) {
        return new DeliveryView(
                event.key(), event.topic(), event.eventId(), event.outcome(), event.reason(), event.body() != null);
    }

    private static Stream<Item> repeats(Arrivals arrivals) {
        return arrivals.times().values().stream()
                .sorted()
                .skip(1)
                .map(at -> new Item(at, "duplicate", Map.of("topic", arrivals.topic())));
    }

    private static FeedEntry brief(FeedEntry entry) {
        return EntryFormat.withoutPersonalData(entry).without("lines", "taxes");
    }
}
