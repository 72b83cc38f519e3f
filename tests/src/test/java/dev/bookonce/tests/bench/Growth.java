package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.lambda.ProcessHandler;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.store.MemoryTable;
import java.util.List;

/** How the time from webhook to commit grows with the order, and with the table. */
final class Growth {
    private static final int BATCH = 10;

    private final Rig rig = new Rig(new MemoryTable());
    private final ProcessHandler handler = new ProcessHandler(rig);
    private final Copies shop;

    private Growth(Basket order, int alreadyBooked) {
        shop = new Copies(rig, PracticeShopify.DOMAIN, order);
        for (int booked = 0; booked < alreadyBooked; booked += BATCH) {
            handler.handleRequest(shop.backfill(BATCH), null);
        }
    }

    static List<Figure> measure() throws Exception {
        double[] lines = compare(new Growth(Orders.ofLines(100), 0), new Growth(Orders.ofLines(1000), 0), 40);
        double[] orders = compare(new Growth(Orders.ordinary(), 10_000), new Growth(Orders.ordinary(), 100_000), 1000);
        return List.of(
                Figure.of("An order of 100 lines", lines[0] / 1000, "ms"),
                Figure.of("An order of 1,000 lines", lines[1] / lines[0], "x").atMost(12),
                Figure.of("A delivery beside 10,000 orders", orders[0], "us"),
                Figure.of("A delivery beside 100,000 orders", orders[1] / orders[0], "x")
                        .atMost(1.2));
    }

    /** The first pass is the warm-up. */
    private static double[] compare(Growth small, Growth large, int rounds) throws Exception {
        Timing.medians(rounds, 1, small::book, large::book);
        double[] medians = Timing.medians(rounds, 1, small::book, large::book);
        small.shop.requireEachInvoicedOnce();
        large.shop.requireEachInvoicedOnce();
        return medians;
    }

    private long book() throws Exception {
        return Timing.of(
                () -> assertThat(handler.handleRequest(shop.webhooks(1), null).getBatchItemFailures())
                        .isEmpty());
    }
}
