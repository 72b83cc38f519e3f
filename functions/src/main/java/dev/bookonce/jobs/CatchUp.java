package dev.bookonce.jobs;

import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.shops.JobStep;
import dev.bookonce.storefront.shopify.admin.PagedOrderReader;
import dev.bookonce.table.Lease;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.function.Supplier;

/** Reads the orders that the rate limit kept the workers from, a page at a time and as fast as the limit allows. */
public record CatchUp(Rechecks rechecks, Queue jobs) {
    /** Longer than the wait for a page and its reading, and short enough that a crash holds no worker back for long. */
    private static final Duration LEASE = Duration.ofSeconds(30);
    /** An order that fails for a cause of its own must not keep it going. */
    private static final int MOST_TRIES = 3;

    /** For the shop's own job, in case a worker's call was lost or the last catch-up ran out of time. */
    public void callIfBehind(JobStep step) {
        if (!rechecks.orders().throttled(step.domain()).isEmpty()) {
            jobs.send(Job.catchUp(step.domain(), step.now()).envelope());
        }
    }

    public void run(JobStep step) {
        OrderRepository orders = rechecks.orders();
        var pages = new PagedOrderReader(step.api());
        var tries = new HashMap<String, Integer>();
        Supplier<List<String>> behind = () -> orders.throttled(step.domain()).stream()
                .filter(id -> tries.getOrDefault(id, 0) < MOST_TRIES)
                .toList();
        // Until its second is over, the queue drops further calls for it.
        if (step.now().isBefore(step.scheduledAt())) {
            orders.feeds.sleeper().sleep(Duration.between(step.now(), step.scheduledAt()));
        }
        if (behind.get().isEmpty()) {
            return;
        }
        try {
            // Each turn counts a try for each order, and a page throws once the time is up.
            for (List<String> ids = afterWaiting(step, pages, behind); !ids.isEmpty(); ids = behind.get()) {
                ids.forEach(id -> tries.merge(id, 1, Integer::sum));
                rechecks.read(step, ids.stream(), Message.Recheck.Reason.RETRY, () -> lease(step, LEASE));
            }
        } finally {
            lease(step, Duration.ZERO);
        }
    }

    /** More orders join the list during the wait, and a full page is the cheapest. */
    private List<String> afterWaiting(JobStep step, PagedOrderReader pages, Supplier<List<String>> behind) {
        lease(step, LEASE);
        pages.awaitRoom();
        return behind.get();
    }

    private void lease(JobStep step, Duration length) {
        rechecks.orders()
                .table
                .write(OrderRows.of(step.domain())
                        .catchUp()
                        .set(new Lease(step.now().plus(length))));
    }
}
