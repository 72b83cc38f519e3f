package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.contract.json.Json;
import dev.bookonce.storefront.Bookmark;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.Node;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists a shop's orders of every status, a page at a time, from a bookmark that can be stored. */
record OrderListing(AdminApi api, Sort sort, String filter) {
    /** Shopify stops paging at 25,000 objects. The margin leaves room to find a page that is safe to restart from. */
    private static final int RESTART_DEPTH = 20_000;

    /** A back-fill reads all that it lists, and a full page of orders costs no more than one that is nearly full. Shopify lists up to 250. */
    private static final int BACKFILL_PAGE = 4 * PageSize.LARGEST;

    enum Sort {
        UPDATED_AT,
        PROCESSED_AT;

        Instant of(Listing.Item order) {
            return this == UPDATED_AT ? order.updatedAt() : order.placedAt();
        }
    }

    /** The orders changed since the bookmark, in the order of their changing. */
    static OrderListing byChange(AdminApi api) {
        return new OrderListing(api, Sort.UPDATED_AT, "");
    }

    /** The orders changed since a moment, in the order in which they were placed. None moves, so each can be counted once. */
    static OrderListing byPlacement(AdminApi api, Instant changedSince, Instant createdBefore) {
        return new OrderListing(
                api,
                Sort.PROCESSED_AT,
                term("updated_at:>=", changedSince) + " " + term("created_at:<", createdBefore));
    }

    long count() {
        return api.call(Query.ORDERS_COUNT, Map.of("query", filter))
                .get("ordersCount")
                .number("count");
    }

    String search(Instant from) {
        return (term(Json.name(sort) + ":>=", from) + " " + filter).strip();
    }

    Listing next(Bookmark at) {
        var variables = new HashMap<String, Object>(Map.of("query", search(at.from()), "sortKey", sort.name()));
        if (sort == Sort.PROCESSED_AT) {
            variables.put("first", BACKFILL_PAGE);
        }
        if (at.after() != null) {
            variables.put("after", at.after());
        }
        Node page = api.call(Query.ORDERS, variables).get("orders");
        List<Listing.Item> orders =
                page.list("nodes").stream().map(OrderSummary::of).toList();
        boolean more = page.get("pageInfo").flag("hasNextPage");
        String after = more ? page.get("pageInfo").text("endCursor") : null;
        if (more && (orders.isEmpty() || Objects.equals(after, at.after()))) {
            throw page.garbled("endCursor");
        }
        Set<String> listed = Set.copyOf(at.atLast());
        List<Listing.Item> fresh = orders.stream()
                .filter(order -> !(listed.contains(order.id()) && sort.of(order).equals(at.last())))
                .toList();
        return new Listing(fresh, advanced(at, orders, after), more);
    }

    private Bookmark advanced(Bookmark at, List<Listing.Item> orders, @Nullable String after) {
        if (orders.isEmpty()) {
            return at;
        }
        List<Instant> times = orders.stream().map(sort::of).toList();
        Instant last = times.get(times.size() - 1);
        List<String> atLast = Stream.concat(
                        last.equals(at.last()) ? at.atLast().stream() : Stream.empty(),
                        orders.stream()
                                .filter(order -> sort.of(order).equals(last))
                                .map(Listing.Item::id))
                .distinct()
                .toList();
        // While the search index lags, an order stands at its old place with its new time. So a listing restarts
        // only from a page that is in order, and that begins no earlier than the page before it ended.
        boolean inOrder = !times.get(0).isBefore(at.last())
                && times.equals(times.stream().sorted().toList());
        int depth = at.depth() + orders.size();
        return depth >= RESTART_DEPTH && inOrder && last.isAfter(at.from())
                ? new Bookmark(last, null, 0, last, atLast)
                : new Bookmark(at.from(), after, depth, last, atLast);
    }

    private static String term(String comparison, Instant time) {
        return comparison + "'" + time.truncatedTo(ChronoUnit.SECONDS) + "'";
    }
}
