package dev.bookonce.tests.world;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One shop's books, as {@code /v1} shows them, in forms that read well in an assertion. */
public record ShopBooks(World world, String domain) {

    /** @param path below the shop's own, such as {@code /stock} */
    public ApiReply call(String method, String path, String body) {
        return world.lambdas().api(method, "/v1/shops/" + domain + path, Map.of(), body);
    }

    public JsonNode get(String path) {
        return call("GET", path, "").ok();
    }

    public JsonNode order(PracticeOrder order) {
        return get("/orders/" + order.id());
    }

    public String status(PracticeOrder order) {
        return order(order).path("status").asString();
    }

    public List<JsonNode> timeline(PracticeOrder order, String kind) {
        return get("/orders/" + order.id() + "/timeline?limit=200")
                .path("items")
                .valueStream()
                .filter(item -> item.has(kind))
                .map(item -> item.path(kind))
                .toList();
    }

    public List<String> holdKeys(PracticeOrder order) {
        return order(order).path("holds").findValuesAsString("key");
    }

    public ApiReply resolve(PracticeOrder order, String hold, String action) {
        return call(
                "POST",
                "/orders/" + order.id() + "/resolve",
                Json.write(Map.of("hold", hold, "action", action, "reason", "Checked")));
    }

    /** One check of {@code shop check}, as its result, its finding and its fix. */
    public String check(String name) {
        return get("/check")
                .path("checks")
                .valueStream()
                .filter(check -> check.path("name").asString().equals(name))
                .map(check -> fields(check, "ok", "finding", "fix"))
                .findFirst()
                .orElseThrow();
    }

    public List<JsonNode> feed() {
        var entries = new ArrayList<JsonNode>();
        for (int before = -1; before < entries.size(); ) {
            before = entries.size();
            get("/feed?limit=1000&after=" + before).path("entries").forEach(entries::add);
        }
        return entries;
    }

    /** The data of the entries whose type matches. */
    public List<JsonNode> data(String typePattern) {
        return feed().stream()
                .filter(entry -> entry.path("type").asString().matches(typePattern))
                .map(entry -> entry.path("data"))
                .toList();
    }

    public List<JsonNode> issued() {
        return data(".*issued");
    }

    public JsonNode document(String number) {
        return get("/documents/" + number);
    }

    /** Such as {@code INV-000001 50.00}. */
    public List<String> documents() {
        return issued().stream().map(data -> fields(data, "number", "total")).toList();
    }

    /** Such as {@code product MUG 2 50.00}. */
    public List<String> lines(String number) {
        return document(number)
                .path("lines")
                .valueStream()
                .map(line -> fields(line, "kind", "sku", "quantity", "total"))
                .toList();
    }

    /** Such as {@code refund 10.00}. */
    public List<String> payments() {
        return data("payment.recorded").stream()
                .map(data -> fields(data, "kind", "amount"))
                .toList();
    }

    /** Each move as its SKU, reserved and on hand, such as {@code MUG 2 0}. */
    public List<String> moves() {
        return data("stock.moved").stream()
                .flatMap(data -> data.path("moves").valueStream())
                .map(move -> fields(move, "sku", "reserved", "onHand"))
                .toList();
    }

    /** The balances that are not zero, written like the moves. */
    public List<String> stock() {
        return get("/stock")
                .path("items")
                .valueStream()
                .map(item -> fields(item, "sku", "reserved", "onHand"))
                .filter(item -> !item.endsWith(" 0 0"))
                .toList();
    }

    /** The values that are not null, with spaces between. */
    public static String fields(JsonNode object, String... names) {
        return Stream.of(names)
                .filter(object::hasNonNull)
                .map(name -> object.path(name).asString())
                .collect(joining(" "));
    }
}
