package dev.bookonce.tests.privacy;

import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.runtime.Metric;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RequestsTest extends OnShopify {
    @Test
    void aDataRequestIsListedWithoutTheCustomersEmailAndRaisesTheAlarm() {
        shop.webhooks().requestCustomerData("18446744073709551615");
        sync();

        JsonNode request = books.get("/privacy-requests").at("/items/0");
        assertThat(request.path("topic").asString()).isEqualTo("customers/data_request");
        assertThat(request.path("orderIds")).map(JsonNode::asString).containsExactly("18446744073709551615");
        assertThat(world.metric(Metric.PRIVACY_REQUESTS)).isEqualTo(1);
        assertThat(world.storage().everything()).doesNotContain("customer@example.com");
    }

    @Test
    void aTopicHeaderAloneErasesNothing() {
        var order = shop.place(item("MUG", 1, "10.00")).pay();
        sync();

        world.deliver(
                shop.webhooks()
                        .sign(
                                Topic.SHOP_REDACT,
                                shop.delivery(order, Topic.ORDERS_UPDATED).body()),
                shop.webhooks()
                        .sign(
                                Topic.CUSTOMERS_REDACT,
                                shop.delivery(order, Topic.CUSTOMERS_DATA_REQUEST)
                                        .body()));
        world.sweep();

        assertThat(books.order(order).path("erased").asBoolean()).isFalse();
    }

    @Test
    void aRequestMeantForAnotherShopErasesNothingAndIsNotKept() {
        var order = shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        String body = new String(shop.delivery(order, Topic.CUSTOMERS_REDACT).body(), UTF_8)
                .replace("acme", "other")
                .replace("customer@", "stranger@");

        world.deliver(shop.webhooks().sign(Topic.CUSTOMERS_REDACT, body.getBytes(UTF_8)));

        assertThat(books.order(order).path("erased").asBoolean()).isFalse();
        assertThat(world.storage().everything()).doesNotContain("stranger@");
    }

    @Test
    void anUninstallIsBelievedOnlyWhenShopifyRefusesTheToken() {
        var order = shop.place(item("MUG", 1, "10.00")).pay();
        world.sweep();
        world.deliver(shop.delivery(order, Topic.APP_UNINSTALLED));
        assertThat(connection()).isEqualTo("connected");

        world.pass(Duration.ofHours(1));
        loseWebhooks();
        shop.uninstall();
        sync();
        world.sweep();

        assertThat(connection()).isEqualTo("uninstalled");
        assertThat(world.metric(Metric.DEAD_TOKENS)).isZero();
        assertThat(books.documents()).hasSize(1);
    }

    @Test
    void aShopThatInstallsTheAppAgainGoesOnWhereItStopped() {
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        shop.uninstall();
        sync();
        shop.place(item("MUG", 1, "20.00")).pay();

        shop.access().reinstall();
        world.sweep();

        assertThat(connection()).isEqualTo("connected");
        assertThat(books.documents()).containsExactly("INV-000001 10.00", "INV-000002 20.00");
    }

    private String connection() {
        return books.get("").at("/connection/state").asString();
    }
}
