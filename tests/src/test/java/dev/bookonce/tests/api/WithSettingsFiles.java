package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.ShopBooks;
import java.time.Duration;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Saves settings through the API, as a person's files have them: working credentials, and some more keys. */
abstract class WithSettingsFiles extends OnShopify {

    /** @param keys JSON with single quotes, without the outer braces */
    final ApiReply save(PracticeShopify of, String keys) {
        return save(of, keys, "");
    }

    final ApiReply save(PracticeShopify of, String keys, String query) {
        ObjectNode file = Json.object().put("domain", of.domain()).put("accessToken", of.accessToken());
        file.putArray("webhookSecrets").add(of.webhookSecret());
        return call(of, "PUT", query, file.setAll(json(keys)).toString());
    }

    final ApiReply patch(PracticeShopify of, String keys) {
        return call(of, "PATCH", "/settings", json(keys).toString());
    }

    final JsonNode settings(PracticeShopify of) {
        return call(of, "GET", "/settings", "").ok();
    }

    final ApiReply call(PracticeShopify of, String method, String path, String body) {
        world.pass(Duration.ofSeconds(1));
        return new ShopBooks(world, of.domain()).call(method, path, body);
    }

    /** Books one more sale, and returns the number of its invoice. */
    final String invoice(PracticeShopify of) {
        world.restart();
        of.place(item("MUG", 1, "25.00")).pay();
        world.deliver(of.webhooks().drain());
        List<String> documents = new ShopBooks(world, of.domain()).documents();
        return documents.get(documents.size() - 1).split(" ", 2)[0];
    }

    static String refusal(int status, ApiReply reply) {
        assertThat(reply.status()).as(reply.body()).isEqualTo(status);
        return reply.json().path("error").asString();
    }

    static ObjectNode json(String keys) {
        return Json.read("{" + keys.replace('\'', '"') + "}", ObjectNode.class);
    }
}
