package dev.bookonce.practice;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WebhooksTest extends ShopFixture {
    private static final String SUBSCRIBE = """
            mutation { webhookSubscriptionCreate(topic: ORDERS_CREATE, webhookSubscription: {uri: "https://example.com/"}) {
              userErrors { message } } }""";

    @Test
    void eachActionAnnouncesItsTopicsUnderOneEventId() {
        PracticeOrder order = shop.place(basket(item("MUG", 3, "25.00")).paid());
        assertAnnounced("orders/create", "order_transactions/create", "orders/paid", "orders/updated");
        order.edit(edit -> edit.remove("MUG", 1));
        assertAnnounced("orders/edited", "orders/updated");
        order.fulfil("MUG", 1);
        assertAnnounced("fulfillments/create", "orders/partially_fulfilled", "orders/updated");
        PracticeReturn returned = order.openReturn();
        assertAnnounced("returns/approve", "orders/updated");
        returned.refund();
        assertAnnounced("order_transactions/create", "refunds/create", "returns/process", "orders/updated");
        order.cancelWithoutRefund();
        assertAnnounced("orders/cancelled", "orders/updated");
        order.delete();
        assertAnnounced("orders/delete");
    }

    @Test
    void aBodyShowsTheMomentOfItsEventInTheShopsZone() {
        shop.timeZone(ZoneId.of("Asia/Singapore"))
                .place(basket(item("MUG", 2, "25.00"), shipping("5.00")).id("18446744073709551615"))
                .pay();

        byte[] body = shop.webhooks().drain().get(0).body();

        assertThat(new String(body, UTF_8))
                .contains(
                        "\"id\":18446744073709551615,",
                        "\"updated_at\":\"2026-03-01T20:00:00+08:00\"",
                        "\"financial_status\":\"pending\"")
                .hasSizeGreaterThan(3000);
    }

    @Test
    void theSignatureIsTheBase64OfTheBodysHmac() {
        // Test case 2 of RFC 4231.
        shop.webhooks().signWith("Jefe");

        Delivery delivery = shop.webhooks().sign(Topic.ORDERS_PAID, "what do ya want for nothing?".getBytes(UTF_8));

        assertThat(delivery.headers().get("x-shopify-hmac-sha256"))
                .isEqualTo("W9zBRr9gdU5qBCQmCJV1x1oAPwidJzmDnexYuWTsOEM=");
    }

    @Test
    void everyTopicHasABodyThatNamesItsSubject() {
        PracticeOrder order = shop.place(item("MUG", 3, "25.00"))
                .pay()
                .edit(edit -> edit.remove("MUG", 1))
                .fulfil()
                .openReturn()
                .refund()
                .close();

        for (Topic topic : Topic.values()) {
            assertThat(new String(shop.delivery(order, topic).body(), UTF_8))
                    .as(topic.header())
                    .contains(
                            switch (topic) {
                                case APP_UNINSTALLED, SHOP_REDACT -> shop.domain();
                                case RETURNS_UPDATE, RETURNS_PROCESS -> "gid://shopify/Return/";
                                default -> order.id();
                            });
        }
    }

    @Test
    void aRemovedSubscriptionIsSilentUntilItIsMadeAgain() {
        shop.webhooks().subscriptions().removeAll();
        shop.place(item("MUG", 1, "25.00"));
        assertThat(shop.webhooks().drain()).isEmpty();

        assertThat(ask(SUBSCRIBE).findValuesAsString("message")).isEmpty();
        assertThat(ask(SUBSCRIBE).findValuesAsString("message"))
                .containsExactly("Address for this topic has already been taken");

        assertThat(ask("{ webhookSubscriptions(first: 9) { nodes { topic } } }").findValuesAsString("topic"))
                .containsExactly("ORDERS_CREATE");
        shop.place(item("MUG", 1, "25.00"));
        assertAnnounced("orders/create");
    }

    @Test
    void actionsFromManyThreadsAreAllKept() {
        PracticeOrder order = shop.place(item("MUG", 200, "1.00")).pay();

        IntStream.range(0, 200).parallel().forEach(i -> total(order.refund("MUG", 1)));

        assertThat(total(order)).isEqualTo("0.0");
        assertThat(shop.webhooks().drain())
                .filteredOn(delivery -> delivery.topic() == Topic.REFUNDS_CREATE)
                .hasSize(200);
    }

    private void assertAnnounced(String... topics) {
        List<Delivery> deliveries = shop.webhooks().drain();
        assertThat(deliveries)
                .extracting(delivery -> delivery.headers().get("X-Shopify-Topic"))
                .containsExactly(topics);
        assertThat(deliveries)
                .extracting(Delivery::eventId)
                .containsOnly(deliveries.get(0).eventId());
        assertThat(deliveries)
                .extracting(delivery -> delivery.headers().get("X-Shopify-Webhook-Id"))
                .doesNotHaveDuplicates();
    }
}
