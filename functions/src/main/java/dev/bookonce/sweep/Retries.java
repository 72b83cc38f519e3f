package dev.bookonce.sweep;
import dev.bookonce.shops.JobStep;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.queue.Message;
import dev.bookonce.orders.Attention;
import java.util.Comparator;
import java.util.List;

/** Reads again, unprompted, the orders that are waiting, and more seldom those that are held or reserve stock. */
final class Retries {
    private static final int MOST_PER_RUN = 5_000;

    private Retries() {}

    static void enqueueDue(JobStep turn) {
        for (OrderStatus status : List.of(OrderStatus.WAITING, OrderStatus.HELD, OrderStatus.BOOKED)) {
            turn.recheck(turn.rows().attention(status).stream(turn.table())
                    .filter(order -> !order.due().isAfter(turn.now()))
                    .sorted(Comparator.comparing(Attention::due))
                    .limit(MOST_PER_RUN)
                    .map(order -> new Message.Recheck(
                            turn.shop().domain(),
                            order.orderId(),
                            Message.Recheck.Reason.RETRY,
                            turn.scheduledAt(),
                            null))
                    .toList());
        }
    }
}
