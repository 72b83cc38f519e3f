package dev.bookonce.tests.woocommerce;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.practice.woocommerce.orders.RestError;
import dev.bookonce.practice.woocommerce.webhooks.Webhooks;
import dev.bookonce.runtime.Metric;
import dev.bookonce.storefront.shopify.webhook.ShopifyWebhooks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** WooCommerce's webhooks, from the public address to the queue. */
class TakingWebhooksTest extends OnWooCommerce {
    private static final String PATH = "/webhooks/woocommerce/" + PracticeWooCommerce.DOMAIN;

    private int post(String path, String topic, String body, String secret) {
        byte[] bytes = body.getBytes(UTF_8);
        return world.post(
                path,
                Map.of(
                        "X-WC-Webhook-Topic",
                        topic,
                        "X-WC-Webhook-Delivery-ID",
                        "same",
                        "X-WC-Webhook-Signature",
                        SignedWebhook.signature(secret, bytes)),
                bytes);
    }

    private void deliver(String topic, String body) {
        assertThat(post(PATH, topic, body, Webhooks.SECRET)).isEqualTo(200);
        world.process();
    }

    private List<String> strays() {
        return books.get("/strays").findValues("delivery").stream()
                .map(stray -> fields(stray, "outcome", "reason"))
                .toList();
    }

    @Test
    void threeOrdersThatShareADeliveryIdAreAllBooked() {
        Stream.of("MUG", "TEA", "POT")
                .forEach(sku -> shop.place(item(sku, 1, "10.00")).pay());
        List<SignedWebhook> updates = shop.drainWebhooks().stream()
                .filter(webhook -> webhook.toString().equals("order.updated"))
                .toList();
        assertThat(updates.stream()
                        .map(webhook -> webhook.headers().get("X-WC-Webhook-Delivery-ID"))
                        .distinct())
                .hasSize(1);

        world.deliver(updates);

        assertThat(books.issued()).hasSize(3);
    }

    @Test
    void aBodyThatWasSentBeforeDoesNotHideASecondChange() {
        PracticeOrder order = shop.place(item("MUG", 2, "10.00")).pay();
        sync();
        for (int time = 0; time < 2; time++) {
            world.pass(Duration.ofSeconds(1));
            shop.trash(order);
            sync();
            assertThat(books.stock()).isEmpty();

            world.pass(Duration.ofSeconds(1));
            shop.restore(order);
            sync();
            assertThat(books.stock()).containsExactly("MUG 2 0");
        }
    }

    @Test
    void twoShopsWithOneOrderIdHaveAGroupEachAndShopifysStaysItsOrdersId() {
        PracticeWooCommerce second = world.serve(
                new PracticeWooCommerce("second.example", world.ports().clock()));
        PracticeShopify shopify = world.newShopify("acme.myshopify.com");
        world.connect(second, settings -> {});
        world.connect(shopify, settings -> {});
        world.sweep();
        var ids = new ArrayList<String>();
        for (PracticeShop each : List.of(shop, second, shopify)) {
            ids.add(each.place(item("MUG", 1, "10.00")).pay().id());
            world.post(each.drainWebhooks());
        }

        assertThat(world.ports().orders().receive(100).getRecords().stream()
                        .map(message -> message.getAttributes().get("MessageGroupId"))
                        .distinct())
                .containsExactly("practice-shop.example#1001", "second.example#1001", ids.get(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {PATH, "/webhooks/woocommerce/not-added-yet.example"})
    void thePingIsAnsweredAndLeavesNothing(String path) {
        assertThat(world.post(path, Map.of(), "webhook_id=12".getBytes(UTF_8))).isEqualTo(200);

        assertThat(world.ports().orders().size()).isZero();
        assertThat(world.metric(Metric.DELIVERIES_REFUSED) + world.metric(Metric.DELIVERIES_ACCEPTED))
                .isZero();
    }

    @Test
    void whatIsUnsignedOrSignedForAnotherShopOrPlatformIsRefused() {
        PracticeShopify shopify = world.newShopify("acme.myshopify.com");
        world.connect(shopify, settings -> {});
        String body = "{\"id\": 1001}";
        byte[] bytes = body.getBytes(UTF_8);
        Map<String, String> asShopify =
                ShopifyWebhooks.headers(shop.domain(), "orders/paid", "1", bytes, Webhooks.SECRET);

        assertThat(List.of(
                        world.post(PATH, Map.of(), bytes),
                        world.post(Map.of(), "webhook_id=1".getBytes(UTF_8)),
                        post(PATH, "order.updated", body, "another secret"),
                        post("/webhooks/woocommerce/other.example", "order.updated", body, Webhooks.SECRET),
                        post(
                                "/webhooks/woocommerce/" + shopify.domain(),
                                "order.updated",
                                body,
                                shopify.webhookSecret()),
                        post("/webhooks/shopify", "order.updated", body, Webhooks.SECRET),
                        world.post(asShopify, bytes),
                        world.post(PATH, asShopify, bytes)))
                .containsOnly(401);
        assertThat(world.ports().orders().size()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a&amp;b&#039;c   | a&b'c
            a&amp;lt;        | a&lt;
            &euro;&quot;$1\\ | &euro;"$1\\
            """)
    void aSecretSignsAsWordPressDecodesIt(String stored, String signing) {
        configure(settings -> settings.putArray("webhookSecrets").add(stored));

        assertThat(post(PATH, "order.updated", "{\"id\": 1001}", signing)).isEqualTo(200);
        assertThat(post(PATH, "order.updated", "{\"id\": 1001}", stored)).isEqualTo(401);
    }

    @Test
    void aSigned404AndAnotherTopicAreStraysAndNeedNobody() {
        deliver("order.updated", RestError.noSuchOrder().json().toString());
        world.pass(Duration.ofSeconds(1));
        deliver("order.created", "{\"code\": \"rest_no_route\"}");
        world.pass(Duration.ofSeconds(1));
        deliver("product.updated", "{\"id\": 13}");

        assertThat(strays())
                .containsExactly(
                        "ignored The books have no use for this topic.",
                        "ignored WooCommerce sent it during a checkout, where it cannot read its order. The sweep books that.",
                        "unroutable Its order had been deleted by the time WooCommerce sent it.");
        assertThat(books.get("").path("concerns")).isEmpty();
    }

    @Test
    void aDeletedRefundLeadsToItsOrderAndAnUnknownOneToNothing() {
        PracticeOrder order = shop.place(item("MUG", 2, "10.00")).pay().refund("MUG", 1);
        sync();
        world.sweep();
        assertThat(books.issued()).hasSize(2);

        // Its id is that of an order, and its unsigned topic says so too.
        assertThat(callsOf(
                        () -> deliver("order.updated", "{\"action\": \"woocommerce_refund_deleted\", \"arg\": 1001}")))
                .isZero();
        assertThat(strays()).containsExactly("ignored A refund was deleted that is not in the books.");
        assertThat(books.get("").path("concerns")).isEmpty();

        shop.deleteRefund(order);
        sync();
        assertThat(books.order(order).path("reason").asString()).contains("second time");
    }

    @Test
    void erasureTakesEveryStrayOfThePersonAndNoOtherThatHasTheSameDigits() {
        PracticeOrder unpaid = shop.awaitCard(shop.place(
                basket(item("MUG", 1, "10.00")).id("49").contact(contact -> contact.withEmail("erika@example.com"))));
        sync();
        Map<String, Boolean> stays = Map.of(
                "{\"id\": 50, \"date\": \"2026-01-01T12:49:03\", \"total\": \"49.00\", \"line_items\": [{\"id\": 49}]}",
                        true,
                "{\"id\": 490, \"order_id\": 4900, \"parent_id\": 149, \"note\": \"&#49; of #490\"}", true,
                "Warning on line 49 {\"id\": 51", true,
                "{\"status\": \"active\", \"id\": 49}", false,
                "{\"id\": 7, \"order_id\": 49}", false,
                "{\"id\": 8, \"_links\": {\"up\": \"https:\\/\\/shop.example\\/orders\\/49\"}}", false,
                "{\"id\": 9, \"email\": \"Erika@Example.com\"}", false,
                "Warning: late {\"id\":49,\"billing\":{\"first_name\":\"Erika\"", false);
        stays.keySet().forEach(body -> deliver("customer.updated", body));

        books.call("DELETE", "/orders/" + unpaid.id() + "/personal-data", "").ok();
        world.process();

        assertThat(books.get("/strays").findValuesAsString("key").stream()
                        .map(key -> books.call("GET", "/strays/" + key + "/body", ""))
                        .filter(reply -> reply.status() == 200)
                        .map(reply -> new String(reply.bytes(), UTF_8)))
                .containsExactlyInAnyOrderElementsOf(
                        stays.keySet().stream().filter(stays::get).toList());
        assertThat(books.get("/orders/49/personal-data").path("deliveries")).isEmpty();
    }
}
