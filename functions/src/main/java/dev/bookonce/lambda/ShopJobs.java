package dev.bookonce.lambda;

import dev.bookonce.accounting.MonthCheckpoints;
import dev.bookonce.audit.Audit;
import dev.bookonce.contract.api.AuditReport;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.jobs.Backfill;
import dev.bookonce.jobs.CatchUp;
import dev.bookonce.jobs.Retries;
import dev.bookonce.jobs.Sweep;
import dev.bookonce.jobs.TriggerChange;
import dev.bookonce.orders.store.OrderIndex;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.payouts.PayoutSweep;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.Queue;
import dev.bookonce.relay.Destinations;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.Checkup;
import dev.bookonce.shops.JobStep;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.AdminApi;
import dev.bookonce.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs each shop's job. Every step stores its own progress, so a run that is cut short is resumed by the next. */
public final class ShopJobs {
    private static final Duration SHORTEST_RUN = Duration.ofSeconds(4);
    private static final Duration LONGEST_RUN = Duration.ofMinutes(4);

    /** @param until the share of the run's time by which it must stop; what it does not use passes to the next */
    private record Step(String name, double until, Consumer<JobStep> work) {}

    private final Ports ports;
    private final Features features;

    /** These need nothing from Shopify, and an erasure is asked for only after the token is dead. */
    private final List<Step> atHome;

    private final List<Step> atShopify;
    private final CatchUp catchUp;

    public ShopJobs(Ports ports) {
        this.ports = ports;
        features = new Features(ports);
        Table table = ports.table();
        OrderRepository orders = features.orders();
        Rechecks rechecks = features.rechecks();
        atHome = List.of(
                new Step("erasure", 0.1, features.erasureFanOut()::run),
                new Step(
                        "projection",
                        0.2,
                        step -> features.feeds().projection(step.domain()).catchUp(step.deadline())),
                new Step("balances", 0.25, new MonthCheckpoints(features.feeds())::keepUp),
                new Step("index", 0.28, new OrderIndex(orders)::complete));
        catchUp = new CatchUp(rechecks, ports.jobs());
        atShopify = List.of(
                new Step("catch-up", 0.3, catchUp::callIfBehind),
                new Step("sweep", 0.4, new Sweep(table, rechecks)::run),
                new Step("retries", 0.55, new Retries(orders, rechecks)::run),
                new Step("trigger", 0.6, new TriggerChange(table, orders, rechecks)::run),
                new Step("payouts", 0.68, new PayoutSweep(features.payouts(), rechecks, features.jobProgress())::run),
                new Step(
                        "audit",
                        0.78,
                        new Audit(
                                table,
                                features.feeds(),
                                orders,
                                features.connections(),
                                rechecks,
                                features.jobProgress(),
                                features.erps())::run),
                new Step("backfill", 1.0, new Backfill(table, orders, rechecks)::run));
    }

    public void fanOut(Instant scheduledAt) {
        List<Queue.Envelope> jobs = features.shops()
                .all()
                .filter(shop -> !shop.removed())
                .map(shop -> new Job(shop.domain(), scheduledAt).envelope())
                .toList();
        ports.jobs().send(jobs);
        Telemetry.Line line = ports.telemetry().event("reconcile.scheduled").with("shops", jobs.size());
        // The heartbeat is a finished job, unless there is no shop to have one.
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
        Instant deadline = ports.now().plus(LONGEST_RUN);
        var step = new JobStep(
                shop,
                features.shopify().catchingUp(shop.settings(), deadline),
                job.scheduledAt(),
                deadline,
                ports.clock());
        attempt(shop, "catch-up", () -> catchUp.run(step))
                .ifPresent(trouble -> checkup().note(shop, "catch-up", trouble));
    }

    private Checkup checkup() {
        return new Checkup(features.shops(), features.connections(), ports.telemetry(), ports.webhookUrl());
    }

    /** What stands open is reported at every job, so that an alarm lasts as long as its cause. */
    private void reportGauges(Shop shop) {
        long stalled = new Destinations(features.feeds()).stalled(shop.listed());
        long faults = features.auditReports()
                .last(shop.domain())
                .map(AuditReport::faults)
                .orElse(0L);
        ports.telemetry()
                .event("reconcile.finished")
                .with("shop", shop.domain())
                .count(Metric.RECONCILE_RUNS)
                .measure(
                        Metric.ORDERS_HELD,
                        features.orders().count(shop.domain(), OrderStatus.HELD)
                                + features.payouts().countHeld(shop.domain()))
                .measure(Metric.ORDERS_WAITING, features.orders().count(shop.domain(), OrderStatus.WAITING))
                .measure(Metric.DESTINATIONS_STALLED, stalled)
                .measure(Metric.AUDIT_FINDINGS, faults)
                .log();
    }

    private void work(Shop shop, Instant scheduledAt) {
        Instant started = ports.now();
        long millis = Math.min(
                LONGEST_RUN.toMillis(),
                Math.max(SHORTEST_RUN.toMillis(), ports.sweepEvery().toMillis() * 4 / 5));
        Function<Step, Runnable> work = step -> {
            Instant deadline = started.plusMillis(Math.round(millis * step.until()));
            var share = new JobStep(
                    shop,
                    features.shopify().background(shop.settings(), deadline),
                    scheduledAt,
                    deadline,
                    ports.clock());
            return () -> step.work().accept(share);
        };
        Checkup checkup = checkup();
        atHome.forEach(step -> attempt(shop, step.name(), work.apply(step)));
        var toBeBooked = new AtomicBoolean(true);
        AdminApi live = features.shopify().live(shop.settings(), started.plusMillis(millis));
        Optional<ShopifyTrouble> atCheckup =
                attempt(shop, "checkup", () -> toBeBooked.set(checkup.isToBeBooked(shop, live)));
        atCheckup.ifPresent(trouble -> checkup.note(shop, "checkup", trouble));
        if (!toBeBooked.get()) {
            return;
        }
        for (Step step : atShopify) {
            Optional<ShopifyTrouble> trouble = attempt(shop, step.name(), work.apply(step));
            if (trouble.isPresent() && atCheckup.isPresent()) {
                // Two failures make an outage, and the waiting orders are left due for when it ends.
                return;
            }
            trouble.ifPresent(found -> checkup.note(shop, step.name(), found));
        }
    }

    /** A failure of our own is reported and stops no other step: a broken audit must not end the sweeps. */
    private Optional<ShopifyTrouble> attempt(Shop shop, String step, Runnable work) {
        try {
            work.run();
        } catch (ShopifyTrouble trouble) {
            return Optional.of(trouble);
        } catch (RuntimeException e) {
            report(shop.domain(), step, e);
        }
        return Optional.empty();
    }

    void report(String shop, String step, RuntimeException failure) {
        ports.telemetry()
                .event("reconcile.failed")
                .with("shop", shop)
                .with("step", step)
                .error(failure)
                .count(Metric.RECONCILE_FAILURES)
                .log();
    }
}
