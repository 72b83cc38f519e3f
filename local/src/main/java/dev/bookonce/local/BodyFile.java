package dev.bookonce.local;

import dev.bookonce.cli.base.SettingsFile;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.storefront.WebhookBody;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The webhook bodies in a file: one, an array, one on each line, or a reply of the REST API that wraps them. */
final class BodyFile {
    private static final int LARGEST = 64 * 1024 * 1024;

    /** What the REST API calls the subject of a topic, by the part before the slash. A list has the plural. */
    private static final Map<String, String> WRAPPERS = Map.of(
            "orders", "order",
            "refunds", "refund",
            "fulfillments", "fulfillment",
            "order_transactions", "transaction");

    /** @param place where it is, for messages */
    @SuppressWarnings("ArrayRecordComponent") // Bodies are sent, never compared.
    record Body(String place, byte[] bytes) {
        boolean isOfWooCommerce() {
            return WebhookBody.skim(
                    bytes, Set.of("date_created_gmt"), order -> order.has("date_created_gmt"), why -> false);
        }
    }

    private BodyFile() {}

    /** A file with a single body is sent byte for byte. So is a file that is not JSON, since any body may be tested. */
    static List<Body> read(Path file, String topic) {
        String name = SettingsFile.name(file);
        var whole = new Body(name, SettingsFile.bytes(file, LARGEST));
        List<JsonNode> values;
        try {
            values = Fields.parseEach(whole.bytes(), name);
        } catch (InvalidInput notJson) {
            return List.of(whole);
        }
        if (values.stream().anyMatch(BodyFile::isOfGraphQl)) {
            throw new Trouble(
                    name
                            + " is in the form of Shopify's GraphQL API. Give orders as its webhooks and its REST API have them, with a number as the id, and keys such as line_items.");
        }
        String wrapper = WRAPPERS.getOrDefault(topic.replaceFirst("/.*", ""), "");
        List<JsonNode> bodies =
                values.stream().flatMap(value -> unwrap(value, wrapper)).toList();
        if (bodies.isEmpty()) {
            throw new Trouble(name + " holds nothing to send.");
        }
        if (values.size() == 1 && bodies.equals(values)) {
            return List.of(whole);
        }
        return IntStream.range(0, bodies.size())
                .mapToObj(i -> new Body(
                        bodies.size() == 1 ? name : "Item " + (i + 1) + " of " + name,
                        Json.MAPPER.writeValueAsBytes(bodies.get(i))))
                .toList();
    }

    /** A reply, an order cut out of one, or a line of a bulk export. */
    private static boolean isOfGraphQl(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().anyMatch(BodyFile::isOfGraphQl);
        }
        if (!value.has("id")) {
            return value.has("edges")
                    || value.has("nodes")
                    || Stream.of("data", "orders", "order", "node")
                            .anyMatch(key -> value.has(key) && isOfGraphQl(value.path(key)));
        }
        return value.has("lineItems")
                || (value.path("id").stringValue("").startsWith("gid://shopify/Order/") && !value.has("line_items"));
    }

    private static Stream<JsonNode> unwrap(JsonNode value, String wrapper) {
        if (value.isArray()) {
            return value.valueStream().flatMap(item -> unwrap(item, wrapper));
        }
        JsonNode inside = value.has(wrapper) ? value.path(wrapper) : value.path(wrapper + "s");
        return !wrapper.isEmpty() && !value.has("id") && inside.isContainer()
                ? unwrap(inside, wrapper)
                : Stream.of(value);
    }
}
