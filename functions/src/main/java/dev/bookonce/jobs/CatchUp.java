package dev.bookonce.jobs;

import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.CatchUpCalls;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Waiter;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.function.Supplier;

/** Reads the orders that the rate limit kept the workers from, a page at a time and as fast as the limit allows. */
public record CatchUp(OrderRepository orders, OrderReads reads, CatchUpCalls workers, Queue jobs, Waiter waiter) {
    /** Longer than waiting for a page and reading it, and short enough that a crash holds the workers back only briefly. */
    private static final Duration LEASE = Duration.ofSeconds(30);

    /** An order that fails for a cause of its own must not keep the catch-up going. */
    private static final int MOST_TRIES = 3;

    /** For the shop's own job, in case a worker's call was lost or the last catch-up ran out of time. */
    public ShopAnswer<?> callIfBehind(JobStep step) {
        if (!orders.throttled(step.domain()).isEmpty()) {
            jobs.send(Job.catchUp(step.domain(), step.now()).envelope());
        }
        return ShopAnswer.DONE;
    }

    public ShopAnswer<?> run(JobStep step) {
        var tries = new HashMap<String, Integer>();
        Supplier<List<String>> behind = () -> orders.throttled(step.domain()).stream()
                .filter(id -> tries.getOrDefault(id, 0) < MOST_TRIES)
                .toList();
        // The queue drops further calls for the job's own second, so the orders of that second must be seen now.
        if (step.now().isBefore(step.scheduledAt())) {
            waiter.sleep(Duration.between(step.now(), step.scheduledAt()));
        }
        if (behind.get().isEmpty()) {
            return ShopAnswer.DONE;
        }
        try {
            workers.claim(step.domain(), LEASE);
            // More orders join the list during this wait, and a full page is the cheapest.
            ShopAnswer<?> read = step.api().awaitRoom(step.api().pageSize());
            while (read.notNow().isEmpty()) {
                List<String> ids = behind.get();
                if (ids.isEmpty()) {
                    break;
                }
                ids.forEach(id -> tries.merge(id, 1, Integer::sum));
                read = reads.read(
                        step, ids.stream(), Message.Recheck.Reason.RETRY, () -> workers.claim(step.domain(), LEASE));
            }
            return read;
        } finally {
            workers.claim(step.domain(), Duration.ZERO);
        }
    }
}
