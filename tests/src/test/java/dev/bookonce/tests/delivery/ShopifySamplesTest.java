package dev.bookonce.tests.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Metric;
import dev.bookonce.tests.Needs;
import dev.bookonce.tests.world.OnShopify;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/** Shopify's own sample bodies, signed again. Each is accepted, and leads to the order that it names. */
class ShopifySamplesTest extends OnShopify {
    private static final Pattern ORDER_GID = Pattern.compile("gid://shopify/Order/(\\d+)");

    @TestFactory
    Stream<DynamicTest> everySampleIsAcceptedAndRouted() throws IOException {
        try (Stream<Path> files = Files.walk(Needs.shared("shopify/webhooks"))) {
            List<Path> samples = files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
            assertThat(samples).hasSize(45);
            return samples.stream()
                    .map(file -> DynamicTest.dynamicTest(
                            file.getParent().getFileName() + "/" + file.getFileName(), () -> check(file)));
        }
    }

    private void check(Path file) throws IOException {
        JsonNode sample = Json.MAPPER.readTree(Files.readString(file).replace("{shop}", "acme"));
        JsonNode json = sample.has("headers") ? sample.path("body") : sample;
        String topic = file.getFileName().toString().replace(".json", "").replace('.', '/');
        byte[] body = Json.MAPPER.writeValueAsBytes(json);
        var headers = new HashMap<String, String>();
        sample.path("headers").forEachEntry((name, value) -> headers.put(name, value.asString()));
        headers.putAll(Map.of(
                "x-shopify-topic",
                topic,
                "x-shopify-shop-domain",
                shop.domain(),
                "x-shopify-hmac-sha256",
                shop.webhooks().signature(body)));
        world.pass(Duration.ofMinutes(6));

        assertThat(world.post(headers, body)).isEqualTo(200);
        assertThat(world.ports().orders().receive(1).getRecords().get(0).getAttributes())
                .containsEntry("MessageGroupId", group(topic, json));
        world.process();
        assertThat(world.metric(Metric.PROCESS_FAILURES)).isZero();
    }

    private String group(String topic, JsonNode json) {
        Matcher gid = ORDER_GID.matcher(json.path("admin_graphql_api_id").asString(""));
        if (gid.matches()) {
            return gid.group(1);
        }
        String at = switch (topic) {
            case "orders/delete" -> "/id";
            case "orders/edited" -> "/order_edit/order_id";
            case "returns/request", "returns/approve", "returns/decline" -> "/order/id";
            default -> "/order_id";
        };
        // One of the two samples of returns/decline names no order.
        boolean aboutNoOrder = topic.matches("(app|shop|customers)/.*|returns/(update|process)")
                || (topic.equals("returns/decline") && !json.has("order"));
        return aboutNoOrder ? shop.domain() : json.requiredAt(at).asString();
    }
}
