package dev.bookonce.tests.platforms.woocommerce;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.Reply;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.woocommerce.orders.HalfWritten;
import dev.bookonce.tests.world.ShopBooks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The practice shop has the faults and the filters that were probed on the real WooCommerce. */
class PracticeFaultsTest extends AtThePracticeShop {
    @Test
    void ordersThatChangeInOneSecondShareADeliveryId() {
        List<PracticeOrder> orders = List.of(sell(), sell(), sell());
        shop.webhooks().subscribeAll(ADDRESS);
        orders.forEach(order -> order.touch().touch().fulfil());

        List<SignedWebhook> sent = shop.drainWebhooks();

        assertThat(sent)
                .extracting(
                        each -> Json.MAPPER.readTree(each.body()).path("status").asString())
                .containsExactly("completed", "completed", "completed");
        assertThat(sent.stream()
                        .map(each -> each.headers().get("X-WC-Webhook-Delivery-ID"))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void theSeventhFailureDisablesAWebhookAndOneMoreDoesSoAgain() {
        PracticeOrder order = sell();
        subscribe();
        shop.drainWebhooks();

        for (JsonNode real : recorded("probes/01-deliveries.json").path("receiverAnswers500")) {
            assertThat(failToReceive(order)).isEqualTo(real.path("requests").asInt());
            assertThat(get("/webhooks").at("/0/status")).isEqualTo(real.path("status"));
        }
        call("POST", "/webhooks/1", "{\"status\": \"active\"}");

        assertThat(failToReceive(order)).isOne();
        assertThat(get("/webhooks").at("/0/status").asString()).isEqualTo("disabled");
    }

    @Test
    void anOrderThatIsGoneByItsDeliveryIsSignedAsA404() {
        JsonNode real = recorded("probes/01-deliveries.json").at("/orderDeletedBeforeDelivery/0");
        PracticeOrder order = sell();
        shop.webhooks().subscribeAll(ADDRESS);
        order.touch().delete();

        SignedWebhook sent = shop.drainWebhooks().get(0);

        assertThat(new String(sent.body(), UTF_8)).isEqualTo(real.path("body").asString());
        assertThat(real.path("headers").valueStream().map(JsonNode::asString))
                .contains("X-WC-Webhook-Signature: " + sent.headers().get("X-WC-Webhook-Signature"));
    }

    @Test
    void aNewWebhookIsPingedWithNoSignature() {
        JsonNode real = recorded("connecting/02-subscribe.json");
        ObjectNode created =
                (ObjectNode) real.path("replies").path("POST /webhooks").at("/1/body");

        assertThat(Likeness.differences(
                        subscribe(), created.put("delivery_url", ADDRESS).without("hooks")))
                .isEmpty();
        assertThat(shop.drainWebhooks()).singleElement().satisfies(ping -> {
            assertThat(new String(ping.body(), UTF_8))
                    .isEqualTo(real.at("/webhooks/0/body").asString());
            assertThat(ping.headers()).doesNotContainKey("X-WC-Webhook-Signature");
        });
    }

    @Test
    void keysAreRefusedInTheSameWords() {
        JsonNode real = recorded("probes/03-auth.json").path("results");
        shop.api().key().makeReadOnly();

        assertThat(json(call(
                        "GET", "/orders", "", RealApi.basic(shop.api().key().key(), "wrong"))))
                .isEqualTo(real.path("https mistyped secret").get(2));
        assertThat(json(call("GET", "/orders", "", RealApi.basic("ck_other", "wrong"))))
                .isEqualTo(real.path("https unknown key").get(2));
        assertThat(subscribe()).isEqualTo(real.path("read key creates webhook").get(2));
        assertThat(call("GET", "/webhooks", "").status()).isEqualTo(200);
    }

    @Test
    void filtersFindTheSameOrders() {
        clock.advanceTo("2027-01-02T12:38:02Z");
        shop.place(basket(item("MUG", 1, "12.50")).id("86"));
        clock.advance(Duration.ofSeconds(1));
        shop.place(basket(item("MUG", 1, "12.50")).id("87"));
        shop.trash(shop.place(basket(item("MUG", 1, "12.50")).id("88")));

        recorded("probes/04-lists.json").path("idsByFilter").forEachEntry((filter, ids) -> {
            if (!filter.contains("checkout-draft")) {
                assertThat(get("/orders?order=asc&" + filter).valueStream().map(order -> order.path("id")))
                        .as(filter)
                        .containsExactlyElementsOf(ids);
            }
        });
    }

    @Test
    void aPageCountsAllOrdersUnlessItIsPastTheEnd() {
        List<PracticeOrder> orders = List.of(sell(), sell(), sell());

        Reply last = call("GET", "/orders?order=asc&per_page=2&offset=2&_fields=id", "");

        assertThat(last.text()).isEqualTo("[{\"id\":" + orders.get(2).id() + "}]");
        assertThat(last.headers()).containsEntry("X-WP-Total", "3").containsEntry("X-WP-TotalPages", "2");
        assertThat(call("GET", "/orders?page=99", "").headers()).containsEntry("X-WP-Total", "0");
        assertThat(call("GET", "/orders?per_page=101", "").status()).isEqualTo(400);
        assertThat(shop.api().callCount()).isEqualTo(3);
    }

    @Test
    void anOldTotalIsRoundedToTodaysDecimals() {
        JsonNode real =
                recorded("probes/06-settings.json").path("results").path("EUR order while the shop has 0 decimals");
        PracticeOrder order = shop.place(basket(item("MUG", 1, "62.39").taxed("VAT", "0.19", "9.46")));
        shop.site().changeDecimals(0);

        assertThat(Stream.of("", "?dp=2", "?dp=6")
                        .map(dp -> ShopBooks.fields(get("/orders/" + order.id() + dp), "total", "total_tax")))
                .containsExactlyElementsOf(real.valueStream()
                        .map(each -> ShopBooks.fields(each, "total", "total_tax"))
                        .toList());
    }

    @Test
    void aHalfWrittenOrderHasItsFullTotalAndItsDate() {
        PracticeOrder order = shop.place(basket(item("MUG", 1, "12.50"), item("PEN", 1, "1.13"))
                .taxed("VAT", "0.19")
                .paid());
        JsonNode whole = get("/orders/" + order.id());

        for (HalfWritten stage : HalfWritten.values()) {
            shop.halfWrite(order, stage);
            JsonNode half = get("/orders/" + order.id());
            assertThat(half.path("line_items")).isNotEqualTo(whole.path("line_items"));
            assertThat(ShopBooks.fields(half, "total", "date_modified"))
                    .isEqualTo(ShopBooks.fields(whole, "total", "date_modified"));
        }
        shop.finishWriting(order);

        assertThat(get("/orders/" + order.id())).isEqualTo(whole);
    }

    private PracticeOrder sell() {
        return shop.place(basket(item("MUG", 1, "12.50")).paid());
    }

    private JsonNode subscribe() {
        return json(call(
                "POST",
                "/webhooks",
                Json.write(Map.of("name", "BookOnce", "topic", "order.updated", "delivery_url", ADDRESS))));
    }

    /** Changes the order, and returns how many deliveries were answered with a 500. */
    private int failToReceive(PracticeOrder order) {
        order.touch();
        List<SignedWebhook> sent = shop.drainWebhooks();
        sent.forEach(webhook -> webhook.answered(500));
        return sent.size();
    }
}
