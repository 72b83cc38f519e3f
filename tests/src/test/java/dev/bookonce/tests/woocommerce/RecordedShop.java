package dev.bookonce.tests.woocommerce;

import dev.bookonce.api.Request;
import dev.bookonce.contract.json.Json;
import dev.bookonce.local.capture.Scrubber;
import dev.bookonce.practice.Reply;
import dev.bookonce.runtime.Http;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Answers with what the real WooCommerce answered at one step of a life. Its key can only read. */
final class RecordedShop implements Http {

    static final String ORDER = "/orders/\\d+\\?dp=6";

    private final Step index = Step.of("shop").get(0);
    private final Step system = Step.of("shop").get(1);
    private final Step settings = Step.of("shop").get(2);
    private final Step products = Step.of("shop").get(5);
    private volatile Step step = new Step(Json.object());
    private volatile boolean swept = true;

    void show(Step next) {
        step = next;
    }

    /** As for an order whose last change is long past. It can still be asked for by its id. */
    void hideFromTheSweep() {
        swept = false;
    }

    void tradeIn(String currency) {
        set("woocommerce_currency", currency);
    }

    /** @param place such as {@code US:CA} */
    void moveTo(String place) {
        set("woocommerce_default_country", place);
    }

    private void set(String id, String value) {
        settings.reply("/settings/general")
                .orElseThrow()
                .path("body")
                .valueStream()
                .filter(setting -> setting.path("id").asString().equals(id))
                .forEach(setting -> ((ObjectNode) setting).put("value", value));
    }

    @Override
    public Result send(Request request) {
        Map<String, String> query = Scrubber.parametersOf(request);
        String route = query.get("rest_route").replace("/wc/v3", "");
        if (request.body() != null) {
            return new Reply(401, Map.of(), "{\"code\":\"woocommerce_rest_authentication_error\"}");
        }
        if (route.equals("/orders")) {
            return listing(query);
        }
        Optional<JsonNode> recorded = switch (route) {
            case "/" -> index.reply("/wp-json/");
            case "/system_status" -> system.reply(route);
            case "/settings/general", "/orders/statuses" -> settings.reply(route);
            case "/products" -> products.reply("/products\\?include=13,14.*");
            case "/webhooks" -> Optional.of(Json.MAPPER.readTree("{\"status\": 200, \"body\": []}"));
            default -> step.reply(route + "\\?dp=6").or(() -> products.reply(route));
        };
        return recorded.map(reply -> new Reply(
                        reply.path("status").asInt(),
                        Map.of(),
                        reply.path("body").toString()))
                .orElse(new Reply(404, Map.of(), "{\"code\":\"woocommerce_rest_shop_order_invalid_id\"}"));
    }

    private Reply listing(Map<String, String> query) {
        List<JsonNode> orders = step.reply(ORDER).stream()
                .map(reply -> reply.path("body"))
                .filter(order -> swept || query.containsKey("include"))
                .filter(order -> List.of(query.get("status").split(","))
                        .contains(order.path("status").asString()))
                .filter(order ->
                        order.path("date_modified_gmt").asString().compareTo(query.getOrDefault("modified_after", ""))
                                > 0)
                .toList();
        return new Reply(200, Map.of("X-WP-Total", String.valueOf(orders.size())), Json.write(orders));
    }
}
