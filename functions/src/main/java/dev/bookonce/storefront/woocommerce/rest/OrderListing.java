package dev.bookonce.storefront.woocommerce.rest;

import dev.bookonce.storefront.Bookmark;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.JsonCalls;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Lists;
import java.math.BigInteger;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Lists orders by one of their dates. The shop's pages go by number, and shift when an order changes. So each page starts afresh from the
 * last date listed, and is offset only past the orders which share that date, and which the shop sorts by id.
 *
 * @param event the date that it is sorted by
 */
record OrderListing(RestApi api, String event, Map<String, Object> filter) {
    /** None of these has the shop load an order's lines. */
    private static final List<String> STATE = List.of(
            "status",
            "currency",
            "date_modified_gmt",
            "date_paid_gmt",
            "date_completed_gmt",
            "transaction_id",
            "total",
            "total_tax",
            "billing",
            "shipping",
            "customer_note");

    private static final String FIELDS = "id,date_created_gmt,refunds," + String.join(",", STATE);
    private static final String MODIFIED = "modified";

    static OrderListing byChange(RestApi api) {
        return new OrderListing(api, MODIFIED, Map.of("status", new ShopFacts(api).statuses(ShopFacts.TRASH)));
    }

    /** The shop's bounds are exclusive, and in whole seconds. */
    static OrderListing byPlacement(RestApi api, Instant changedSince, Instant createdBefore) {
        return new OrderListing(
                api,
                "created",
                Map.of(
                        "status",
                        new ShopFacts(api).statuses(),
                        "modified_after",
                        Texts.of(changedSince.minusNanos(1)),
                        "before",
                        Texts.of(createdBefore)));
    }

    static Listing.Item itemOf(Node order) {
        String state = Digest.of(
                STATE.stream().map(order.json()::path).toList(), new TreeSet<>(OrderReader.refundIdsOf(order)));
        return new Listing.Item(Texts.id(order), Texts.time(order, "created"), Texts.time(order, MODIFIED), state);
    }

    long count() {
        JsonCalls.Answer answer = list(Map.of("per_page", 1, "_fields", "id"));
        return answer.reply()
                .header("X-WP-Total")
                .filter(total -> total.matches("\\d{1,18}"))
                .map(Long::parseLong)
                .orElseThrow(() -> answer.body().garbled("X-WP-Total"));
    }

    /** The bookmark's depth is how many orders of its last date have been listed, and {@code after} the id of the last of them. */
    Listing next(Bookmark at) {
        int size = api.shop().pageSize();
        // The page begins with an order that has been listed, which shows that none has slipped past.
        int offset = Math.max(0, at.depth() - 1);
        var query = new HashMap<String, Object>(Map.of(
                "orderby",
                event.equals(MODIFIED) ? MODIFIED : "date",
                "order",
                "asc",
                "per_page",
                size,
                "offset",
                offset,
                "dp",
                OrderReader.PLACES,
                "_fields",
                FIELDS));
        if (at.last().isAfter(Instant.EPOCH)) {
            query.put(
                    event.equals(MODIFIED) ? "modified_after" : "after",
                    Texts.of(at.last().minusSeconds(1)));
        }
        List<Listing.Item> page =
                list(query).body().items().stream().map(OrderListing::itemOf).toList();
        List<Listing.Item> fresh =
                page.stream().filter(order -> isPast(at, order)).toList();
        if (offset > 0 && fresh.size() == page.size()) {
            return new Listing(
                    List.of(),
                    new Bookmark(at.from(), at.after(), Math.max(0, at.depth() - size + 1), at.last(), List.of()),
                    true);
        }
        if (page.stream().anyMatch(order -> dateOf(order).isBefore(at.last().minusSeconds(1)))) {
            throw ShopTrouble.unavailable(
                    "The shop lists orders from before the date that it was asked for. Update WooCommerce, and have its cache leave /wp-json/ alone.");
        }
        return new Listing(
                fresh,
                Lists.last(page).map(last -> after(last, at, page, offset)).orElse(at),
                page.size() >= size);
    }

    private Bookmark after(Listing.Item last, Bookmark at, List<Listing.Item> page, int offset) {
        Instant date = dateOf(last);
        int depth =
                (int) page.stream().filter(order -> dateOf(order).equals(date)).count()
                        + (date.equals(at.last()) ? offset : 0);
        return new Bookmark(at.from(), isPast(at, last) ? last.id() : at.after(), depth, date, List.of());
    }

    private boolean isPast(Bookmark at, Listing.Item order) {
        return at.after() == null
                || !dateOf(order).equals(at.last())
                || new BigInteger(order.id()).compareTo(new BigInteger(at.after())) > 0;
    }

    private Instant dateOf(Listing.Item order) {
        return event.equals(MODIFIED) ? order.updatedAt() : order.placedAt();
    }

    private JsonCalls.Answer list(Map<String, Object> more) {
        var query = new HashMap<>(filter);
        query.putAll(more);
        query.put("dates_are_gmt", true);
        return api.get("/orders", query);
    }
}
