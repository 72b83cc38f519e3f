package dev.bookonce.tests.delivery;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_CREATE;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_PAID;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_UPDATED;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.runtime.Metric;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.ShopBooks;
import java.time.Duration;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Which order a delivery is about, when headers cannot be trusted and Shopify answers {@code order: null}. */
class WhichOrderTest extends OnShopify {

    @Test
    void idsThatADoubleWouldConfuseAndOneIdInTwoShopsAreSeparateOrders() {
        PracticeShopify other = world.newShopify("other.myshopify.com");
        ShopBooks otherBooks = world.connect(other, settings -> {});
        for (String id : List.of("9007199254740992", "9007199254740993", "18446744073709551615", "7")) {
            post(
                    shop.delivery(
                            shop.place(basket(item("MUG", 1, "10.00")).id(id)).pay(), ORDERS_PAID),
                    "X-Shopify-Event-Id",
                    "same");
        }
        post(
                other.delivery(
                        other.place(basket(item("MUG", 1, "10.00")).id("7")).pay(), ORDERS_PAID),
                "X-Shopify-Event-Id",
                "same");
        world.process();

        assertThat(Stream.concat(books.feed().stream(), otherBooks.feed().stream())
                        .filter(entry -> entry.at("/data/number").isString()))
                .doesNotHaveDuplicates()
                .map(entry -> fields(entry, "orderId") + " " + fields(entry.path("data"), "number"))
                .containsExactly(
                        "9007199254740992 INV-000001",
                        "9007199254740993 INV-000002",
                        "18446744073709551615 INV-000003",
                        "7 INV-000004",
                        "7 INV-000001");
        assertThat(books.feed())
                .map(entry -> entry.path("id"))
                .doesNotContainAnyElementsOf(otherBooks.feed().stream()
                        .map(entry -> entry.path("id"))
                        .toList());
    }

    @Test
    void aBodyReplayedAsADeletionOrUnderAnotherShopChangesNoBooks() {
        PracticeShopify other = world.newShopify("other.myshopify.com");
        ShopBooks otherBooks = world.connect(
                other, settings -> settings.putArray("webhookSecrets").add(shop.webhookSecret()));
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        sync();
        List<JsonNode> feed = books.feed();

        for (String topic : List.of("orders/delete", "app/uninstalled", "shop/redact", "customers/redact")) {
            post(shop.delivery(order, ORDERS_PAID), "X-Shopify-Topic", topic);
        }
        post(shop.delivery(order, ORDERS_PAID), "X-Shopify-Shop-Domain", other.domain());
        world.process();
        world.sweep();

        assertThat(books.feed()).isEqualTo(feed);
        assertThat(books.status(order)).isEqualTo("booked");
        assertThat(otherBooks.feed()).isEmpty();
    }

    @Test
    void aDeletedOrderKeepsItsDocumentsAndGivesUpItsReservation() {
        var order = shop.place(item("MUG", 3, "25.00")).pay().fulfil("MUG", 1);
        sync();
        order.delete();
        sync();

        assertThat(books.documents()).containsExactly("INV-000001 75.00");
        assertThat(books.stock()).containsExactly("MUG 0 -1");
        assertThat(fields(books.order(order), "status", "reason")).startsWith("skipped It was deleted");
    }

    @Test
    void aDeletionWhoseWebhookIsLostIsFoundWithinADay() {
        var deleted = shop.place(item("MUG", 3, "25.00"));
        var shipped = shop.place(item("TEA", 1, "8.00"));
        sync();
        shipped.fulfil();
        sync();
        deleted.delete();

        world.pass(Duration.ofDays(1));
        world.sweep();

        assertThat(books.stock()).containsExactly("TEA 0 -1");
        assertThat(world.logged("order.synced"))
                .filteredOn(line -> fields(line, "cause").equals("retry"))
                .map(line -> fields(line, "orderId"))
                .containsExactly(deleted.id());
    }

    @Test
    void aNewOrderThatALaggingReadLacksIsNotTakenForDeleted() {
        var order = shop.place(item("MUG", 2, "25.00"));
        sync();
        order.pay().lagReads(2);
        sync();
        assertThat(books.status(order)).isEqualTo("waiting");

        order.catchUp();
        world.sweep();

        assertThat(books.status(order)).isEqualTo("booked");
        assertThat(books.moves()).containsExactly("MUG 2 0");
    }

    @Test
    void aKnownOrderThatAgesOutOfSightIsHeldAndNotTakenForDeleted() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        sync();
        shop.access().withdrawScope("read_all_orders");
        world.pass(Duration.ofDays(61));
        order.refund("MUG", 1);
        sync();
        assertThat(fields(books.order(order), "status", "reason"))
                .startsWith("held")
                .contains("read_all_orders");
        assertThat(books.stock()).containsExactly("MUG 2 0");

        shop.access().grantScope("read_all_orders");
        world.sweep();
        assertThat(books.documents()).containsExactly("INV-000001 50.00", "CN-000001 25.00");
    }

    @Test
    void anOldOrderFirstHeardOfWhenOutOfSightIsHeldAndNotLost() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        shop.access().withdrawScope("read_all_orders");
        world.pass(Duration.ofDays(61));
        world.deliver(shop.delivery(order.refund("MUG", 1), ORDERS_UPDATED));
        IntStream.range(0, 5).forEach(run -> world.sweep());

        assertThat(fields(books.order(order), "status", "reason"))
                .startsWith("held")
                .contains("read_all_orders");
    }

    @Test
    void anOrderThatShopifyNeverShowsIsTriedForAWhileAndThenSkipped() {
        world.deliver(shop.webhooks().sign(ORDERS_CREATE, "{\"id\": 42}".getBytes(UTF_8)));
        world.sweep();
        assertThat(books.get("/orders/42").path("status").asString()).isEqualTo("waiting");

        IntStream.range(0, 4).forEach(run -> world.sweep());
        assertThat(books.get("/orders/42").path("status").asString()).isEqualTo("skipped");
        assertThat(books.call("GET", "/orders/43", "").status()).isEqualTo(404);
    }

    @Test
    void aTestNotificationIsSkippedAtOnceWithNoAlarm() {
        post(
                shop.webhooks().sign(ORDERS_CREATE, "{\"id\": 820982911946154508}".getBytes(UTF_8)),
                "X-Shopify-Test",
                "true");
        world.process();
        world.sweep();

        assertThat(books.get("/orders/820982911946154508").path("status").asString())
                .isEqualTo("skipped");
        assertThat(books.feed()).isEmpty();
        assertThat(Stream.of(Metric.ORDERS_HELD, Metric.ORDERS_WAITING, Metric.PROCESS_FAILURES)
                        .map(world::metric))
                .containsOnly(0L);
    }

    @Test
    void anOrderPastTheLimitIsHeldByName() {
        var order = shop.place(IntStream.range(0, 2501)
                .mapToObj(line -> item("SKU-" + line, 1, "1.00"))
                .toArray(Item[]::new));
        world.deliver(shop.delivery(order, ORDERS_CREATE));

        assertThat(fields(books.order(order), "status", "reason")).startsWith("held It has more than 2500 lines");
    }

    private void post(Delivery delivery, String header, String value) {
        var headers = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(delivery.headers());
        headers.put(header, value);
        assertThat(world.post(headers, delivery.body())).isEqualTo(200);
    }
}
