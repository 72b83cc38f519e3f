package dev.bookonce.local.woocommerce;

import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.json.Timestamps;
import dev.bookonce.storefront.Ids;
import java.math.BigInteger;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The orders that {@code bookonce send} has posted, each as its latest body has it. */
final class SentOrders {
    private static final List<String> NEEDED = List.of("status", "currency", "total", "total_tax", "line_items");
    private static final List<String> DATES = List.of("date_created_gmt", "date_modified_gmt");

    private final Map<String, JsonNode> orders = new HashMap<>();

    /** When each refund was first seen, by its id. */
    private final Map<String, String> refundDates = new HashMap<>();

    /** @throws IllegalArgumentException with the reason, if it is no whole order */
    static JsonNode parse(byte[] body) {
        JsonNode order;
        try {
            order = Fields.parse(body, "it");
        } catch (InvalidInput e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        require(Ids.parse(order.path("id")).isPresent(), "id must be a whole number.");
        NEEDED.forEach(field -> require(order.hasNonNull(field), field + " is missing."));
        DATES.forEach(field -> require(
                timeIn(order, field).isPresent(),
                field + " must be a time with no zone, such as 2026-03-02T15:15:04."));
        return order;
    }

    /** As if it were UTC. */
    static Optional<Instant> timeIn(JsonNode order, String field) {
        return Timestamps.parse(order.path(field).stringValue("") + "Z");
    }

    /** A body that is older than the one before it is a late webhook, and changes nothing in the shop. */
    synchronized void takeIn(JsonNode order) {
        orders.merge(
                order.path("id").asString(),
                order,
                (before, now) -> date(now, "modified").compareTo(date(before, "modified")) < 0 ? before : now);
        order.path("refunds")
                .forEach(refund -> refundDates.putIfAbsent(refund.path("id").asString(""), date(order, "modified")));
    }

    synchronized boolean isEmpty() {
        return orders.isEmpty();
    }

    synchronized Optional<JsonNode> find(String id) {
        return Optional.ofNullable(orders.get(id));
    }

    /** All that fit the query of {@code GET /orders}, in its order. */
    synchronized List<JsonNode> list(Map<String, String> query) {
        String sortedBy = "modified".equals(query.get("orderby")) ? "modified" : "created";
        BiPredicate<String, String> lists = (name, value) ->
                List.of(query.getOrDefault(name, value).split(",", -1)).contains(value);
        return orders.values().stream()
                .filter(order -> lists.test("include", order.path("id").asString())
                        && lists.test("status", order.path("status").asString("")))
                .filter(order -> date(order, "modified").compareTo(query.getOrDefault("modified_after", "")) > 0
                        && date(order, "created").compareTo(query.getOrDefault("after", "")) > 0
                        && date(order, "created").compareTo(query.getOrDefault("before", "9999")) < 0)
                .sorted(Comparator.<JsonNode, String>comparing(order -> date(order, sortedBy))
                        .thenComparing(order -> new BigInteger(order.path("id").asString())))
                .toList();
    }

    /** A body gives only the total of each refund, so each is a refund of money alone. */
    synchronized List<JsonNode> refundsOf(String id) {
        return find(id).stream()
                .flatMap(order -> order.path("refunds").valueStream())
                .map(this::refund)
                .toList();
    }

    private JsonNode refund(JsonNode listed) {
        ObjectNode refund = Json.object()
                .put("amount", listed.path("total").asString("0").replace("-", ""))
                .put("date_created_gmt", refundDates.get(listed.path("id").asString("")))
                .put("refunded_payment", true)
                .set("id", listed.path("id"));
        Stream.of("line_items", "shipping_lines", "fee_lines", "tax_lines", "meta_data")
                .forEach(refund::putArray);
        return refund;
    }

    private static String date(JsonNode order, String event) {
        return order.path("date_" + event + "_gmt").asString();
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
