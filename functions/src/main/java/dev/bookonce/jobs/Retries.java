package dev.bookonce.jobs;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.queue.Message;
import dev.bookonce.shops.JobStep;
import java.util.List;

/** Reads again, unprompted, the orders that are waiting, and more seldom those that are held or reserve stock. One whose question has been answered is read at once. */
public record Retries(OrderRepository orders, Rechecks rechecks) {
    private static final int MOST_PER_JOB = 5_000;

    public void run(JobStep step) {
        if (step.shop().settings().seller().oss() != null) {
            rechecks.read(step, orders.heldForOss(step.domain()).limit(MOST_PER_JOB), Message.Recheck.Reason.SETTINGS);
        }
        for (OrderStatus status : List.of(OrderStatus.WAITING, OrderStatus.HELD, OrderStatus.BOOKED)) {
            rechecks.read(step, orders.due(step.domain(), status).limit(MOST_PER_JOB), Message.Recheck.Reason.RETRY);
        }
    }
}
