package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.world.PracticePlatform;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Counts the calls that a WooCommerce shop gets from functions that already know its zone, currency and statuses. */
record CallsToWooCommerce(CountedShop counted) {
    static List<Figure> measure() throws IOException {
        try (var scratch = Scratch.create()) {
            return new CallsToWooCommerce(new CountedShop(PracticePlatform.WOOCOMMERCE, scratch.path())).figures();
        }
    }

    private List<Figure> figures() {
        live(order -> {});
        int live = live(order -> {});
        assertThat(counted.books.issued()).hasSize(2);
        int refunded = live(order -> order.refund(Orders.sku(0), 1));
        counted.world.sweep();
        assertThat(counted.books.issued()).hasSize(4);
        counted.world.sweep();
        int idle = counted.requestsOf(counted.world::sweep).size();
        return List.of(
                Figure.of("A live order", (double) live, "calls").atMost(1),
                Figure.of("A read of one that has refunds", (double) refunded, "calls")
                        .atMost(2),
                CountedShop.forEach100Orders(counted.requestsOf(counted::backfill))
                        .atMost(5),
                counted.commitsForEach100Orders(),
                Figure.of("An idle sweep", (double) idle, "calls").atMost(2));
    }

    private int live(Consumer<PracticeOrder> then) {
        then.accept(counted.shop.place(Orders.ordinary()));
        return counted.requestsOf(() -> counted.world.deliver(counted.shop.drainWebhooks()))
                .size();
    }
}
