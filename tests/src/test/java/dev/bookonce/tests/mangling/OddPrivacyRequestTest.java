package dev.bookonce.tests.mangling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.tests.world.OnShopify;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class OddPrivacyRequestTest extends OnShopify {
    @Test
    void aNumberThatNoBigDecimalHoldsDoesNotStopIt() {
        String body = """
                {"shop_domain": "acme.myshopify.com", "orders_to_redact": [5], "customer": {"phone": 1e9999999999}}""";

        world.deliver(shop.webhooks().sign(Topic.CUSTOMERS_REDACT, body.getBytes(UTF_8)));

        assertThat(world.ports().deadLetters().count()).isZero();
        assertThat(books.get("/privacy-requests").path("items")).hasSize(1);
    }
}
