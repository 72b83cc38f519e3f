package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.support.Words;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** What an order's timeline and its line in a list say of it. */
class OrderStoryTest extends OnShopify {
    @Test
    void aBodyThatComesAgainOnceTheQueueHasForgottenItIsListedOnceForEachArrival() {
        PracticeOrder order = shop.place(item("MUG", 1, "10.00")).pay();
        byte[] body = shop.delivery(order, Topic.ORDERS_PAID).body();

        for (int run = 0; run < 2; run++) {
            for (int sent = 0; sent < 3; sent++) {
                world.deliver(shop.webhooks().sign(Topic.ORDERS_PAID, body));
            }
            world.pass(Duration.ofMinutes(10));
            world.tally();
            world.restart();
        }

        assertThat(books.timeline(order, "delivery")).hasSize(2);
        assertThat(books.timeline(order, "duplicate")).hasSize(4);
    }

    @Test
    void aCancelledOrderThatOnlyTheSweepFoundSaysSoOnce() {
        PracticeOrder order = shop.place(item("MUG", 1, "10.00")).cancel();
        loseWebhooks();

        world.sweep();
        order.touch();
        sync();

        assertThat(books.timeline(order, "decision"))
                .map(decision -> fields(decision, "cause", "reason"))
                .containsExactly("sweep It was cancelled in Shopify at "
                        + Words.time(Instant.parse(
                                books.order(order).path("cancelledAt").asString())) + " UTC.");
    }

    @Test
    void anOrderWithNothingToBookStillSaysHowItWasFound() {
        PracticeOrder order = shop.place(shipping("10.00"));
        loseWebhooks();

        world.sweep();

        assertThat(books.feed()).isEmpty();
        assertThat(books.timeline(order, "decision"))
                .map(decision -> fields(decision, "cause"))
                .containsExactly("sweep");
    }

    @Test
    void aPaidOrderThatIsHeldIsNotToldToCollectTheRest() {
        shop.place(item("MUG", 1, "10.00")).pay().misbehave().misstateTotalBy("5.00");
        sync();
        assertThat(nextStep()).startsWith("It is waiting: ");
        world.pass(Duration.ofDays(2));
        world.sweep();

        assertThat(nextStep()).startsWith("It is held: ").doesNotContain("the rest");
    }

    @Test
    void anUninvoicedOrderIsToldOnlyWhatWouldMakeItDue() {
        configure(settings -> settings.put("invoiceOn", "fulfilled"));
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();

        assertThat(nextStep()).isEqualTo("Ship the rest, or edit it off the order in Shopify.");
    }

    private String nextStep() {
        return books.get("/orders?status=uninvoiced").at("/items/0/nextStep").asString();
    }
}
