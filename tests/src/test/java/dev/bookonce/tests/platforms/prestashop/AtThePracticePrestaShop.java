package dev.bookonce.tests.platforms.prestashop;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.Reply;
import dev.bookonce.practice.prestashop.PracticePrestaShop;
import dev.bookonce.tests.Needs;
import dev.bookonce.tests.platforms.woocommerce.RealApi;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.TestClock;
import java.time.Instant;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A test that calls a German practice shop's Webservice itself, as the recordings were made. */
abstract class AtThePracticePrestaShop {
    final TestClock clock = new TestClock(Instant.parse("2027-01-02T12:00:00Z"));
    final PracticePrestaShop shop = new PracticePrestaShop(clock);

    AtThePracticePrestaShop() {
        GermanShop.move(shop);
    }

    /** @param target below {@code /api} */
    final Reply call(String method, String target, String key) {
        return shop.handle(
                method,
                "/api" + target,
                Map.of("authorization", RealApi.basic(key, ""), "output-format", "JSON"),
                new byte[0]);
    }

    final Reply call(String target) {
        return call("GET", target, shop.api().key());
    }

    final JsonNode get(String target) {
        return Json.MAPPER.readTree(call(target).body());
    }

    static JsonNode recorded(String file) {
        return Json.MAPPER.readTree(Needs.shared("prestashop/" + file + ".json"));
    }

    static Item mugs(int quantity) {
        return Item.item("MUG", quantity, "12.50").titled("Mug");
    }

    static Basket goods(Item... items) {
        return Basket.basket(items).taxed("MwSt. DE 19%", "0.19");
    }
}
