package dev.bookonce.tests.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import java.util.Base64;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What {@code /v1} answered. */
public record ApiReply(int status, Map<String, String> headers, String body) {

    public JsonNode json() {
        return Json.MAPPER.readTree(body);
    }

    /** The body of a reply that must be a success. */
    public JsonNode ok() {
        assertThat(status).as(body).isBetween(200, 202);
        return json();
    }

    public byte[] bytes() {
        return Base64.getDecoder().decode(body);
    }
}
