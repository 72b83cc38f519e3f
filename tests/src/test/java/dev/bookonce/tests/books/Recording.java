package dev.bookonce.tests.books;

import dev.bookonce.contract.json.Json;
import dev.bookonce.tests.Needs;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Part of what a real store was asked, or answered. A field that is not there fails the test. */
record Recording(JsonNode json) {

    static Recording named(String name) {
        return new Recording(Json.MAPPER.readTree(Needs.shared("shopify/recorded/" + name + ".json")));
    }

    Recording at(String path) {
        return new Recording(json.requiredAt("/" + path));
    }

    /** What a step's reply holds under that path. */
    Recording reply(String path) {
        return at((json.at("/response").has("payload") ? "response/payload/data/" : "response/data/") + path);
    }

    boolean has(String field) {
        return json.hasNonNull(field);
    }

    /** A list or a connection, which may be absent. */
    List<Recording> each(String field) {
        JsonNode list = json.path(field);
        return (list.isObject() ? list.path("nodes") : list)
                .valueStream()
                .map(Recording::new)
                .toList();
    }

    String text(String path) {
        return at(path).json.asString();
    }

    int number(String path) {
        return at(path).json.asInt();
    }

    /** What the customer sees. Where only the shop's money was asked for, the order has one currency. */
    BigDecimal money(String bag) {
        return at(bag).has("presentmentMoney")
                ? new BigDecimal(text(bag + "/presentmentMoney/amount"))
                : shopMoney(bag);
    }

    BigDecimal shopMoney(String bag) {
        return new BigDecimal(text(bag + "/shopMoney/amount"));
    }

    String price(String bag) {
        return money(bag).toPlainString();
    }

    String rate(String bag) {
        return shopMoney(bag).divide(money(bag), MathContext.DECIMAL64).toPlainString();
    }
}
