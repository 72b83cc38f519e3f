package dev.bookonce.orders.sync;

import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.Queue;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.table.Lease;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** How the workers hand a throttled shop over to its catch-up. Only the shops that a worker has handed over cost it a further read. */
public final class CatchUpCalls {
    private final Table table;
    private final Supplier<Queue> jobs;
    private final Clock clock;
    private final Telemetry telemetry;
    private final Map<String, Job> called = new ConcurrentHashMap<>();

    public CatchUpCalls(Table table, Supplier<Queue> jobs, Clock clock, Telemetry telemetry) {
        this.table = table;
        this.jobs = jobs;
        this.clock = clock;
        this.telemetry = telemetry;
    }

    /** Enqueues the catch-up. If that fails, the shop's next job does it. */
    void call(String shop) {
        Job job = Job.catchUp(shop, clock.instant());
        try {
            if (!job.equals(called.put(shop, job))) {
                jobs.get().send(job.envelope());
            }
        } catch (RuntimeException e) {
            telemetry.event("catch_up.not_called").with("shop", shop).error(e).log();
        }
    }

    /** While the catch-up is at work, a worker takes this for the shop's answer. One order read alone costs as much as seven in a page. */
    Optional<OrderAnswer> giveWay(Shop shop) {
        if (called.containsKey(shop.domain())
                && OrderRows.of(shop.domain())
                        .catchUp()
                        .value(table)
                        .filter(lease -> lease.until().isAfter(clock.instant()))
                        .isPresent()) {
            return Optional.of(
                    new NotNow(NotNow.Cause.OUT_OF_TIME, shop.platform() + " is throttling the shop's API calls."));
        }
        called.remove(shop.domain());
        return Optional.empty();
    }

    /** For the catch-up: has the workers leave the shop to it for that long. */
    public void claim(String shop, Duration length) {
        table.write(OrderRows.of(shop).catchUp().set(new Lease(clock.instant().plus(length))));
    }
}
