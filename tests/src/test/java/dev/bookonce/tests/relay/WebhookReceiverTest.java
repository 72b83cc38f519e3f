package dev.bookonce.tests.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A receiver that keeps its idempotency keys. */
class WebhookReceiverTest extends ReceiverContract {
    private final Map<String, JsonNode> applied = new LinkedHashMap<>();

    @Override
    protected ObjectNode addDestination(ObjectNode settings) {
        return Erp.addTo(settings, "erp", "http://127.0.0.1/in").put("idempotent", true);
    }

    @Override
    protected Http server() {
        return request -> {
            applied.putIfAbsent(request.headers().get("Idempotency-Key"), Json.MAPPER.readTree(request.body()));
            return Erp.status(200);
        };
    }

    @Override
    protected void assertHasOnce(List<JsonNode> entries) {
        assertThat(applied.values()).containsExactlyElementsOf(entries);
    }
}
