package dev.bookonce.tests.bench;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.support.Digest;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.TestClock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The orders that are measured. */
final class Orders {
    private static final int ORDINARY_LINES = 3;
    private static final int FILLER_FIELDS = 42;

    private Orders() {}

    /** Paid at the checkout, taxed and shipped. */
    static Basket ordinary() {
        return ofLines(ORDINARY_LINES);
    }

    static Basket ordinaryInGermany() {
        return GermanShop.to("DE", items(ORDINARY_LINES).toArray(Item[]::new))
                .taxed("MwSt", "0.19")
                .paid();
    }

    static Basket ofLines(int lines) {
        return basket(items(lines)).taxed("State tax", "0.06").paid();
    }

    private static List<Item> items(int lines) {
        Stream<Item> goods = IntStream.range(0, lines).mapToObj(line -> item(sku(line), 2, (12 + line % 40) + ".50"));
        return Stream.concat(goods, Stream.of(Item.shipping("4.90"))).toList();
    }

    static String sku(int line) {
        return "SKU-" + line;
    }

    /** Places an order, and returns it with five webhooks: created, its transaction, paid, and updated twice. */
    static PracticeOrder placeWithFiveWebhooks(PracticeShopify shop, TestClock clock) {
        PracticeOrder order = shop.place(ordinary());
        clock.advance(Duration.ofSeconds(1));
        return order.touch();
    }

    static Delivery paidWebhook(PracticeShopify shop) {
        return fullSized(shop, shop.delivery(shop.place(ordinary()), Topic.ORDERS_PAID));
    }

    /**
     * The practice shop writes fewer fields than Shopify. This brings an ordinary order's body up to that of Shopify's
     * test deliveries: 8 KB, and 2 KB gzipped.
     */
    static Delivery fullSized(PracticeShopify shop, Delivery delivery) {
        if (!delivery.topic().header().startsWith("orders/")) {
            return delivery;
        }
        var order = (ObjectNode) Json.MAPPER.readTree(delivery.body());
        IntStream.range(0, FILLER_FIELDS).forEach(field -> order.put("another_field_" + field, Digest.of(field)));
        return shop.webhooks().sign(delivery.topic(), Json.MAPPER.writeValueAsBytes(order));
    }

    /** The webhook as API Gateway hands it to a function. */
    static byte[] gatewayEvent(Delivery delivery) {
        var headers = new TreeMap<String, String>();
        delivery.headers().forEach((name, value) -> headers.put(name.toLowerCase(Locale.ROOT), value));
        return Json.MAPPER.writeValueAsBytes(Map.of(
                "version",
                "2.0",
                "routeKey",
                "POST /webhooks/shopify",
                "headers",
                headers,
                "requestContext",
                Map.of("http", Map.of("method", "POST", "path", "/webhooks/shopify"), "stage", "$default"),
                "body",
                new String(delivery.body(), UTF_8),
                "isBase64Encoded",
                false));
    }
}
