package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ShopConcernsTest extends OnShopify {

    @Test
    void refusedSignaturesEndWithTheRightSecretAndNotWithAWrongOne() {
        shop.webhooks().signWith("new");
        assertThat(concernsAfterAWebhook()).contains("signatures");

        rotate("mistyped");
        assertThat(concernsAfterAWebhook()).contains("signatures");

        rotate("new");
        assertThat(concernsAfterAWebhook()).doesNotContain("signatures");
        assertThat(books.get("").at("/deliveries/refused").asInt()).isEqualTo(2);
    }

    @Test
    void aShopThatIsLeftAloneAfterAHangIsSaidToBe() {
        var calls = new AtomicInteger();
        world.ports().http().serve(shop.domain(), request -> {
            calls.incrementAndGet();
            world.pass(Http.TIMEOUT);
            return new Http.NoReply("timed out");
        });

        assertThat(books.get("/check").toString()).contains("Shopify did not answer");
        assertThat(books.get("/check").toString()).contains("left alone until").doesNotContain("did not answer");
        assertThat(calls).hasValue(1);
    }

    private void rotate(String secret) {
        books.call("POST", "/secrets", Json.write(Map.of("webhookSecret", secret)))
                .ok();
    }

    private List<String> concernsAfterAWebhook() {
        world.pass(Duration.ofMinutes(1));
        Delivery delivery = shop.delivery(shop.place(item("MUG", 1, "10.00")), Topic.ORDERS_CREATE);
        world.post(delivery.headers(), delivery.body());
        world.tally();
        return books.get("").path("concerns").findValuesAsString("kind");
    }
}
