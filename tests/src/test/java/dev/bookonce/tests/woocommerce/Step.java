package dev.bookonce.tests.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.json.Json;
import dev.bookonce.tests.platforms.InAReplayedShop;
import dev.bookonce.tests.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One step of a life that was recorded from the real WooCommerce: the webhooks that it sent, and its replies afterwards. */
record Step(JsonNode recording) {
    static final String SECRET = "practice-secret";
    private static final String REFUNDS = "/orders/\\d+/refunds\\?dp=6";

    static List<Step> of(String life) {
        return InAReplayedShop.recordings("woocommerce/" + life).stream()
                .map(Step::new)
                .toList();
    }

    /** The reply to a request that matches the pattern, such as {@code /orders/\\d+\\?dp=6}. */
    Optional<JsonNode> reply(String pattern) {
        return recording
                .path("replies")
                .propertyStream()
                .filter(reply -> reply.getKey().matches("GET " + pattern))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    String orderId() {
        return recording.path("replies").propertyNames().iterator().next().replaceFirst("\\D+(\\d+).*", "$1");
    }

    /** The same step, with something else in its order. */
    Step with(Consumer<ObjectNode> change) {
        var copy = new Step(recording.deepCopy());
        change.accept((ObjectNode) copy.reply(RecordedShop.ORDER).orElseThrow().path("body"));
        return copy;
    }

    /** The same step, with something else in its latest refund. */
    Step withRefund(Consumer<ObjectNode> change) {
        var copy = new Step(recording.deepCopy());
        change.accept((ObjectNode) copy.reply(REFUNDS).orElseThrow().at("/body/0"));
        return copy;
    }

    /** The same step, as if its order had been changed at that time of the day. */
    Step at(String time) {
        return with(order -> order.put("date_modified_gmt", "2027-01-02T" + time));
    }

    /** The same step, as the answer for another id. */
    Step asOrder(String id) {
        ObjectNode replies = Json.object();
        recording
                .path("replies")
                .forEachEntry((request, reply) -> replies.set(request.replace("/" + orderId(), "/" + id), reply));
        return new Step(Json.object().set("replies", replies)).with(order -> order.put("id", Long.parseLong(id)));
    }

    Step withStatus(String status) {
        return with(order -> order.put("status", status));
    }

    Step withMeta(String key, Object value) {
        return with(order ->
                order.withArray("meta_data").addObject().put("key", key).set("value", Json.MAPPER.valueToTree(value)));
    }

    /** The same step, with a further refund that has no lines. */
    Step refunding(int id, String amount, String time) {
        Step copy = at(time).with(order ->
                order.withArray("refunds").addObject().put("id", id).put("total", "-" + amount));
        ((ArrayNode) copy.reply(REFUNDS).orElseThrow().path("body"))
                .addObject()
                .put("id", id)
                .put("amount", amount)
                .put("refunded_payment", true)
                .put("date_created_gmt", "2027-01-02T" + time)
                .putArray("line_items");
        return copy;
    }

    /** @param number from 1, as the files are named */
    static Step of(String life, int number) {
        return of(life).get(number - 1);
    }

    /** The same step, with other refunds: those that were read while it was under way. */
    Step meanwhile() {
        var copy = new Step(recording.deepCopy());
        JsonNode meanwhile = recording.path("repliesMeanwhile");
        ((ObjectNode) copy.recording.path("replies")).setAll((ObjectNode) meanwhile);
        return copy.with(order -> order.set("refunds", meanwhile.findValue("refunds")));
    }

    static int post(JsonNode webhook, World world) {
        Map<String, String> headers = webhook.path("headers")
                .valueStream()
                .map(header -> header.asString().split(": ", 2))
                .collect(toMap(header -> header[0], header -> header[1]));
        return world.post(
                "/webhooks/woocommerce/" + InAReplayedShop.DOMAIN,
                headers,
                webhook.path("body").asString().getBytes(UTF_8));
    }
}
