package dev.bookonce.orders.sync;

import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.Queue;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What a worker does about a shop that is throttled. It remembers those shops, so that the others cost it nothing. */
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

    /** For after an order has been left for the catch-up. If this fails, the shop's next job calls it. */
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

    /** Throws while the catch-up is at work: a worker would spend on one order the points that it reads seven with. */
    void giveWay(String shop) {
        if (!called.containsKey(shop)) {
            return;
        }
        if (OrderRows.of(shop)
                .catchUp()
                .value(table)
                .filter(lease -> lease.until().isAfter(clock.instant()))
                .isPresent()) {
            throw new ShopifyTrouble(ShopifyTrouble.Kind.OUT_OF_TIME, "Shopify is throttling the shop's API calls.");
        }
        called.remove(shop);
    }
}
