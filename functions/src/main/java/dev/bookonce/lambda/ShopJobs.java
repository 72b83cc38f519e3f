package dev.bookonce.lambda;
import dev.bookonce.sweep.Backfill;
import dev.bookonce.shops.Checkup;
import dev.bookonce.shops.JobStep;
import dev.bookonce.sweep.Retries;
import dev.bookonce.sweep.TriggerChange;
import dev.bookonce.sweep.Sweep;
import dev.bookonce.privacy.ErasureFanOut;
import dev.bookonce.audit.Audit;

import dev.bookonce.platform.Metric;
import dev.bookonce.platform.Telemetry;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.Queue;
import dev.bookonce.shopify.admin.Shopify;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.store.Layout;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Shops;
import dev.bookonce.sweep.JobRun;
import dev.bookonce.table.Read;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs each shop's job. Every step stores its own progress, so a run that is cut short is resumed by the next. */
public final class ShopJobs {
    private static final Duration SHORTEST_RUN = Duration.ofSeconds(4);
    private static final Duration LONGEST_RUN = Duration.ofMinutes(4);

    /** @param until the share of the run's time by which it must stop; what it does not use passes to the next */
    private record Step(String name, double until, Consumer<JobStep> work) {}

    /** These need nothing from Shopify, and an erasure is asked for only after the token is dead. */
    private static final List<Step> AT_HOME = List.of(
            new Step("erasure", 0.1, ErasureFanOut::enqueue),
            new Step(
                    "projection",
                    0.2,
                    turn -> turn.ports().projection(turn.rows()).catchUp(turn.deadline())));

    private static final List<Step> AT_SHOPIFY = List.of(
            new Step("sweep", 0.4, turn -> new Sweep(turn).run()),
            new Step("retries", 0.55, Retries::enqueueDue),
            new Step("trigger", 0.65, TriggerChange::recheckUninvoiced),
            new Step("audit", 0.75, turn -> new Audit(turn).run()),
            new Step("backfill", 1.0, turn -> new Backfill(turn).run()));

    private final Ports ports;
    private final Shops shops;
    private final Shopify shopify;

    public ShopJobs(Ports ports) {
        this.ports = ports;
        shops = ports.newShops();
        shopify = ports.newShopify();
    }

    public void fanOut(Instant scheduledAt) {
        List<Queue.Envelope> jobs = Layout.SHOPS.stream(ports.table())
                .filter(shop -> !shop.removed())
                .map(shop -> new Job(shop.domain(), scheduledAt).envelope())
                .toList();
        ports.jobs().send(jobs);
        Telemetry.Line line = ports.telemetry().event("reconcile.scheduled").with("shops", jobs.size());
        // The heartbeat is a finished job, unless there is no shop to have one.
        (jobs.isEmpty() ? line.count(Metric.RECONCILE_RUNS) : line).log();
    }

    public void run(Job job) {
        Optional<Shop> shop = shops.current(job.shop());
        Optional<Read<JobRun>> claim = shop.flatMap(found -> claim(found, job));
        if (shop.isEmpty() || claim.isEmpty()) {
            return;
        }
        work(shop.get(), job.scheduledAt());
        claim.get().save(ports.table(), new JobRun(job.scheduledAt(), ports.now()));
        Gauges.report(shop.get(), ports);
    }

    /** A run that is finished, or that a later one has overtaken, is not done again. */
    private Optional<Read<JobRun>> claim(Shop shop, Job job) {
        Read<JobRun> read = shop.rows().run().read(ports.table());
        boolean done = read.value()
                .filter(last -> last.scheduledAt().isAfter(job.scheduledAt())
                        || (last.scheduledAt().equals(job.scheduledAt()) && last.finishedAt() != null))
                .isPresent();
        return done ? Optional.empty() : read.save(ports.table(), new JobRun(job.scheduledAt(), null));
    }

    private void work(Shop shop, Instant scheduledAt) {
        Instant started = ports.now();
        long millis = Math.min(
                LONGEST_RUN.toMillis(),
                Math.max(SHORTEST_RUN.toMillis(), ports.sweepEvery().toMillis() * 4 / 5));
        Function<Step, Runnable> work = step -> {
            Instant deadline = started.plusMillis(Math.round(millis * step.until()));
            var turn = new JobStep(shop, ports, shopify.background(shop, deadline), scheduledAt, deadline);
            return () -> step.work().accept(turn);
        };
        var checkup = new Checkup(shop, ports);
        AT_HOME.forEach(step -> attempt(shop, step.name(), work.apply(step)));
        Optional<ShopifyTrouble> atCheckup =
                attempt(shop, "checkup", () -> checkup.run(shopify.live(shop, started.plusMillis(millis))));
        atCheckup.ifPresent(trouble -> checkup.note("checkup", trouble));
        if (checkup.isASecondName()) {
            return;
        }
        for (Step step : AT_SHOPIFY) {
            Optional<ShopifyTrouble> trouble = attempt(shop, step.name(), work.apply(step));
            if (trouble.isPresent() && atCheckup.isPresent()) {
                // Two failures make an outage, and the waiting orders are left due for when it ends.
                return;
            }
            trouble.ifPresent(found -> checkup.note(step.name(), found));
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
