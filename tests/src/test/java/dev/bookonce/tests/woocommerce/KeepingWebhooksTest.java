package dev.bookonce.tests.woocommerce;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.practice.woocommerce.webhooks.Subscription;
import dev.bookonce.runtime.Metric;
import org.junit.jupiter.api.Test;

/** BookOnce makes a shop's webhooks, and keeps them working. */
class KeepingWebhooksTest extends OnWooCommerce {
    @Test
    void theyAreMadeOnceAndSetOffNoAlarm() {
        world.restart();
        world.sweep();

        assertThat(shop.webhooks().subscriptions()).hasSize(6).allMatch(Subscription::isActive);
        assertThat(books.check("subscriptions")).isEqualTo("true All 6 are in place.");
        assertThat(world.metric(Metric.SUBSCRIPTIONS_LOST) + world.metric(Metric.DELIVERIES_REFUSED))
                .isZero();
    }

    @Test
    void oneThatTheShopHasDisabledIsSwitchedOnAgainAndWhatItMissedIsBooked() {
        for (int failures = 0; failures < 7; failures++) {
            shop.place(item("MUG", 1, "25.00")).pay();
            shop.drainWebhooks().forEach(webhook -> webhook.answered(503));
        }
        assertThat(books.check("subscriptions")).startsWith("false Missing or disabled: order.created, order.updated.");

        world.sweep();

        assertThat(shop.webhooks().subscriptions()).hasSize(6).allMatch(Subscription::isActive);
        assertThat(books.issued()).hasSize(7);
    }

    @Test
    void aNewSecretIsPassedOnToThem() {
        configure(settings -> settings.putArray("webhookSecrets").add("another-secret"));
        world.sweep();
        shop.place(item("MUG", 1, "25.00")).pay();
        sync();

        assertThat(books.issued()).hasSize(1);
        assertThat(shop.webhooks().subscriptions()).hasSize(6);
    }

    @Test
    void aKeyThatCanOnlyReadIsNoFaultAndTheCheckSaysWhatItMeans() {
        shop = world.serve(
                new PracticeWooCommerce("second.example", world.ports().clock()));
        shop.api().key().makeReadOnly();
        configure(settings -> {});
        shop.place(item("MUG", 2, "25.00")).pay().refund("MUG", 1);
        world.sweep();
        world.sweep();

        assertThat(books.payments()).containsExactly("payment 50.00", "refund 25.00");
        assertThat(books.check("subscriptions")).startsWith("true The key can only read");
        assertThat(books.get("").path("connection").hasNonNull("problem")).isFalse();
        assertThat(world.metric(Metric.SUBSCRIPTIONS_LOST) + world.metric(Metric.DEAD_TOKENS))
                .isZero();
    }
}
