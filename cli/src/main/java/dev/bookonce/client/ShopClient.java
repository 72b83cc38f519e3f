package dev.bookonce.client;

import dev.bookonce.contract.json.Json;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One shop's part of {@code /v1}. */
public record ShopClient(String domain, Resource root) {

    public Resource at(String... segments) {
        return root.at(segments);
    }

    public JsonNode status() {
        return root.get();
    }

    /** By id, name or document number. Names can repeat. */
    public List<JsonNode> search(String text) {
        return at("search").with("q", text).items().toList();
    }

    public List<JsonNode> timeline(String orderId) {
        return at("orders", orderId, "timeline").items().toList();
    }

    /** @param status {@code held} or {@code waiting} */
    public Resource orders(String status) {
        return at("orders").with("status", status);
    }

    /** Has every order of the status read again, and returns their ids. */
    public List<String> retryAll(String status) {
        return Resource.pages(after ->
                        at("retries").post(Json.object().put("status", status).put("after", after)))
                .flatMap(page -> page.path("orderIds").valueStream())
                .map(JsonNode::asString)
                .toList();
    }

    /** The feed's entries that are dated in the period, both ends included. */
    public Stream<JsonNode> entries(LocalDate from, LocalDate to) {
        return at("entries")
                .with("from", from)
                .with("to", to)
                .with("limit", 1000)
                .items();
    }
}
