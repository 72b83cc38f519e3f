package dev.bookonce.tests.platforms.woocommerce;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Reply;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.tests.Needs;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.TestClock;
import java.time.Instant;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A test that calls a German practice shop's API itself, as the recordings were made. */
abstract class AtThePracticeShop {
    static final String ADDRESS = "https://bookonce.example/hook";

    final TestClock clock = new TestClock(Instant.parse("2027-01-02T12:00:00Z"));
    final PracticeWooCommerce shop = new PracticeWooCommerce(clock);

    AtThePracticeShop() {
        GermanShop.move(shop);
    }

    /** @param target below {@code /wc/v3} */
    final Reply call(String method, String target, String body) {
        return call(
                method,
                target,
                body,
                RealApi.basic(shop.api().key().key(), shop.api().key().secret()));
    }

    final Reply call(String method, String target, String body, String authorization) {
        return shop.handle(
                method,
                "/index.php/wp-json/wc/v3" + target,
                Map.of("authorization", authorization),
                body.getBytes(UTF_8));
    }

    final JsonNode get(String target) {
        return json(call("GET", target, ""));
    }

    static JsonNode json(Reply reply) {
        return Json.MAPPER.readTree(reply.body());
    }

    static JsonNode recorded(String file) {
        return Json.MAPPER.readTree(Needs.shared("woocommerce/" + file));
    }
}
