package dev.bookonce.lambda;

import static java.util.function.Predicate.not;

import dev.bookonce.audit.Audit;
import dev.bookonce.contract.api.AuditReport;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.feed.Feed;
import dev.bookonce.jobs.Backfill;
import dev.bookonce.jobs.CatchUp;
import dev.bookonce.jobs.JobProgress;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.jobs.OrderIndexing;
import dev.bookonce.jobs.OrderReads;
import dev.bookonce.jobs.Retries;
import dev.bookonce.jobs.Scan;
import dev.bookonce.jobs.Sweep;
import dev.bookonce.jobs.TriggerChange;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.PageSync;
import dev.bookonce.payouts.Matching;
import dev.bookonce.payouts.PayoutSweep;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.Queue;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.Checkup;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.Urgency;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs each shop's job. Every step stores its own progress, so a run that is cut short is resumed by the next. */
public final class ShopJobs {
    private static final Duration SHORTEST_RUN = Duration.ofSeconds(4);
    private static final Duration LONGEST_RUN = Duration.ofMinutes(4);

    /** @param until the share of the run's time by which the step must stop; unused time passes to the next step */
    private record Step(String name, double until, Function<JobStep, ShopAnswer<?>> work) {}

    private final Ports ports;
    private final Features features;

    /** The steps that never call the platform. Erasure is among them, since it is requested after the token is dead. */
    private final List<Step> atHome;

    private final List<Step> atTheShop;
    private final CatchUp catchUp;
    private final Checkup checkup;

    public ShopJobs(Ports ports) {
        this.ports = ports;
        features = new Features(ports);
        Table table = ports.table();
        OrderRepository orders = features.orders();
        var pages = new PageSync(orders, features.orderSync(), ports.orders(), ports.telemetry());
        var reads = new OrderReads(features.shops(), orders, pages, ports.orders());
        checkup = new Checkup(
                features.shops(), features.connections(), ports.telemetry(), ports.webhookUrl(), ports.clock());
        catchUp = new CatchUp(orders, reads, features.catchUps(), ports.jobs(), ports.waiter());
        JobProgress progress = features.jobProgress();
        var audit =
                new Audit(table, features.feeds(), orders, features.connections(), reads, progress, features.erps());
        atHome = List.of(
                new Step("erasure", 0.1, features.erasureFanOut()::run),
                new Step("projection", 0.2, this::project),
                new Step("balances", 0.25, this::keepCheckpoints),
                new Step("index", 0.28, new OrderIndexing(table, orders)::run));
        atTheShop = List.of(
                new Step("catch-up", 0.3, catchUp::callIfBehind),
                new Step("sweep", 0.4, new Sweep(table, reads)::run),
                new Step("retries", 0.55, new Retries(orders, reads)::run),
                new Step("trigger", 0.6, new TriggerChange(table, orders, reads)::run),
                new Step("payouts", 0.68, step -> sweepPayouts(step, reads)),
                new Step("audit", 0.78, audit::run),
                new Step("backfill", 1.0, new Backfill(table, orders, reads)::run));
    }

    public void fanOut(Instant scheduledAt) {
        var shops = features.shops().all().filter(shop -> !shop.removed());
        List<Queue.Envelope> jobs = shops.map(shop -> new Job(shop.domain(), scheduledAt).envelope())
                .toList();
        ports.jobs().send(jobs);
        Telemetry.Line line = ports.telemetry().event("reconcile.scheduled").with("shops", jobs.size());
        // Finished jobs count as the heartbeat. With no shops there are no jobs, so the fan-out counts instead.
        (jobs.isEmpty() ? line.count(Metric.RECONCILE_RUNS) : line).log();
    }

    public void run(Job job) {
        features.shops().current(job.shop()).ifPresent(shop -> {
            if (job.catchUp() != null) {
                catchUp(shop, job);
            } else if (features.jobProgress().once(job, () -> work(shop, job.scheduledAt()))) {
                reportGauges(shop);
            }
        });
    }

    private void catchUp(Shop shop, Job job) {
        JobStep step =
                step(shop, Urgency.CATCH_UP, job.scheduledAt(), ports.now().plus(LONGEST_RUN));
        attempt(shop, "catch-up", () -> catchUp.run(step)).ifPresent(why -> checkup.note(shop, "catch-up", why));
    }

    private ShopAnswer<?> project(JobStep step) {
        return ShopAnswer.of(features.feeds().projection(step.domain()).catchUp(step.deadline()));
    }

    private ShopAnswer<?> keepCheckpoints(JobStep step) {
        String shop = step.domain();
        return features.checkpoints(shop).keepUp(step, features.feeds().indexSoFar(shop), features.payouts(shop));
    }

    private ShopAnswer<?> sweepPayouts(JobStep step, OrderReads reads) {
        Feed feed = features.feeds().of(step.domain());
        var matching =
                new Matching(features.orders(), features.orderSearch(step.shop().listed()), feed, step.domain());
        return new PayoutSweep(step, features.payouts(step.domain()), matching, reads)
                .run(features.jobProgress(), features.connections());
    }

    private JobStep step(Shop shop, Urgency urgency, Instant scheduledAt, Instant deadline) {
        ShopApi api = features.storefronts().api(shop.settings(), urgency, deadline);
        return new JobStep(shop, api, scheduledAt, deadline, ports.clock());
    }

    /** Open problems are reported after every job, so that an alarm lasts as long as its cause. */
    private void reportGauges(Shop shop) {
        long stalled = features.destinations().stalled(shop.listed(), ports.now());
        Optional<AuditReport> audit = features.auditReports().last(shop.domain());
        int held = features.orders().count(shop.domain(), OrderStatus.HELD)
                + features.payouts(shop.domain()).countHeld();
        ports.telemetry()
                .event("reconcile.finished", shop.domain())
                .count(Metric.RECONCILE_RUNS)
                .measure(Metric.ORDERS_HELD, held)
                .measure(Metric.ORDERS_WAITING, features.orders().count(shop.domain(), OrderStatus.WAITING))
                .measure(Metric.DESTINATIONS_STALLED, stalled)
                .measure(Metric.AUDIT_FINDINGS, audit.map(AuditReport::faults).orElse(0L))
                .log();
    }

    private void work(Shop shop, Instant scheduledAt) {
        Instant started = ports.now();
        Duration wanted = ports.sweepEvery().multipliedBy(4).dividedBy(5);
        long millis = Bounds.min(LONGEST_RUN, Bounds.max(SHORTEST_RUN, wanted)).toMillis();
        Function<Step, Optional<NotNow>> take = step -> {
            Instant deadline = started.plusMillis(Math.round(millis * step.until()));
            return attempt(
                    shop, step.name(), () -> step.work().apply(step(shop, Urgency.BACKGROUND, scheduledAt, deadline)));
        };
        for (Step step : atHome) {
            var unused = take.apply(step);
        }
        var toBeBooked = new AtomicBoolean(true);
        ShopApi api = features.storefronts().api(shop.settings(), Urgency.ATTENDED, started.plusMillis(millis));
        Optional<NotNow> atCheckup =
                attempt(shop, "checkup", () -> checkup.isToBeBooked(shop, api).map(toBeBooked::getAndSet));
        atCheckup.ifPresent(why -> checkup.note(shop, "checkup", why));
        for (Step step : toBeBooked.get() ? atTheShop : List.<Step>of()) {
            Optional<NotNow> trouble = take.apply(step);
            if (atCheckup.isPresent()
                    && trouble.filter(not(Scan.TIME_IS_UP::equals)).isPresent()) {
                // The checkup and a step both failed, so this is an outage. Waiting orders stay due until it ends.
                return;
            }
            trouble.ifPresent(why -> checkup.note(shop, step.name(), why));
        }
    }

    /** An exception is reported and stops no other step, so that a broken audit cannot stop the sweeps. */
    private Optional<NotNow> attempt(Shop shop, String step, Supplier<ShopAnswer<?>> work) {
        try {
            return work.get().notNow();
        } catch (RuntimeException e) {
            report(shop.domain(), step, e);
            return Optional.empty();
        }
    }

    void report(String shop, String step, RuntimeException failure) {
        ports.telemetry()
                .event("reconcile.failed", shop)
                .with("step", step)
                .error(failure)
                .count(Metric.RECONCILE_FAILURES)
                .log();
    }
}
