package dev.bookonce.practice.shopify.admin;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.OrderStore;
import dev.bookonce.practice.state.SearchIndex;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code orders} and {@code ordersCount} fields. */
final class OrderSearch {
    private static final Pattern TERM =
            Pattern.compile("(?<!\\S)(created_at|processed_at|updated_at):(>=|<=|>|<)['\"]?([^'\"\\s]+)");

    /** A cursor's content: where the last page ended, and how many orders have been served. */
    private record Place(SearchIndex.SortKey key, SearchIndex.Position position, int served) {
        static Place parse(String text, SearchIndex.SortKey key) {
            String[] parts = text.split(" ", -1);
            if (parts.length != 4 || !parts[0].equals(key.name())) {
                throw new IllegalArgumentException(text);
            }
            var position =
                    new SearchIndex.Position(Instant.ofEpochSecond(Long.parseLong(parts[1])), Long.parseLong(parts[2]));
            return new Place(key, position, Integer.parseInt(parts[3]));
        }

        String text() {
            return key + " " + position.time().getEpochSecond() + " " + position.id() + " " + served;
        }
    }

    private final OrderStore store;
    private final Access access;
    private volatile int pagingLimit = 25_000;

    OrderSearch(OrderStore store, Access access) {
        this.store = store;
        this.access = access;
    }

    void stopPagingAt(int objects) {
        pagingLimit = objects;
    }

    Page page(Map<String, Object> arguments) {
        int size = Page.size(arguments);
        var key = SearchIndex.SortKey.valueOf(String.valueOf(arguments.get("sortKey")));
        Optional<Place> after = Page.after(arguments, text -> Place.parse(text, key));
        int served = after.map(Place::served).orElse(0);
        if (served + size > pagingLimit) {
            throw Refusal.badRequest("Paging stops at " + pagingLimit + " objects. Narrow the query.");
        }
        List<SearchIndex.Position> found = store.index()
                .find(filter(arguments), key, after.map(Place::position).orElse(null), size + 1L);
        List<Page.Edge> edges = new ArrayList<>();
        for (SearchIndex.Position position : found.subList(0, Math.min(size, found.size()))) {
            String id = Long.toUnsignedString(position.id());
            // An order in the index is listed even while a direct read of it still lags.
            OrderState order = store.shown(id).or(() -> store.latest(id)).orElseThrow();
            edges.add(new Page.Edge(new Place(key, position, served + edges.size() + 1).text(), new OrderNode(order)));
        }
        return new Page(edges, found.size() > size);
    }

    Node count(Map<String, Object> arguments) {
        int limit = arguments.get("limit") instanceof Integer given ? given : Integer.MAX_VALUE;
        int found = store.index()
                .find(filter(arguments), SearchIndex.SortKey.CREATED_AT, null, limit + 1L)
                .size();
        return found > limit ? Node.count(limit, "AT_LEAST") : Node.count(found, "EXACT");
    }

    /** As at Shopify, a term on any other field, misspelt or not, matches everything. */
    private SearchIndex.Filter filter(Map<String, Object> arguments) {
        var spans = new EnumMap<>(Map.of(SearchIndex.SortKey.CREATED_AT, access.visibleOrders()));
        Matcher term = TERM.matcher(arguments.get("query") instanceof String query ? query : "");
        while (term.find()) {
            spans.merge(
                    SearchIndex.SortKey.valueOf(term.group(1).toUpperCase(Locale.ROOT)),
                    span(term.group(2), term.group(3)),
                    SearchIndex.Span::within);
        }
        return new SearchIndex.Filter(spans);
    }

    private static SearchIndex.Span span(String comparison, String timestamp) {
        try {
            Instant time = OffsetDateTime.parse(timestamp).toInstant();
            return switch (comparison) {
                case ">=" -> new SearchIndex.Span(time, Instant.MAX);
                case ">" -> new SearchIndex.Span(time.plusNanos(1), Instant.MAX);
                case "<" -> new SearchIndex.Span(Instant.MIN, time);
                default -> new SearchIndex.Span(Instant.MIN, time.plusNanos(1));
            };
        } catch (DateTimeParseException e) {
            throw Refusal.badRequest("Invalid timestamp in the query: " + timestamp);
        }
    }
}
