package dev.bookonce.lambda;

import static java.util.function.Predicate.not;

import dev.bookonce.audit.Audit;
import dev.bookonce.jobs.Backfill;
import dev.bookonce.jobs.CatchUp;
import dev.bookonce.jobs.JobProgress;
import dev.bookonce.jobs.JobStart;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.jobs.OrderIndexing;
import dev.bookonce.jobs.OrderReads;
import dev.bookonce.jobs.Outlook;
import dev.bookonce.jobs.Rest;
import dev.bookonce.jobs.Retries;
import dev.bookonce.jobs.Scan;
import dev.bookonce.jobs.Sweep;
import dev.bookonce.jobs.TriggerChange;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.PageSync;
import dev.bookonce.payouts.Matching;
import dev.bookonce.payouts.PayoutSweep;
import dev.bookonce.queue.Bus;
import dev.bookonce.queue.Job;
import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.Checkup;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Shops;
import dev.bookonce.statements.PaymentIndexing;
import dev.bookonce.status.Standings;
import dev.bookonce.storefront.Glance;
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
import org.jspecify.annotations.Nullable;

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
    private final Standings standings;

    public ShopJobs(Features features) {
        ports = features.ports();
        this.features = features;
        Table table = ports.table();
        OrderRepository orders = features.orders();
        var pages = new PageSync(orders, features.orderSync(), ports.orders(), ports.telemetry());
        var reads = new OrderReads(features.shops(), orders, pages, ports.orders());
        checkup = features.checkup();
        catchUp = new CatchUp(orders, reads, features.catchUps(), ports.jobs(), ports.waiter());
        standings = new Standings(table, features.feeds(), features.statuses(), this::publish, ports.clock());
        JobProgress progress = features.jobProgress();
        var audit =
                new Audit(table, features.feeds(), orders, features.connections(), reads, progress, features.erps());
        atHome = List.of(
                new Step("relay", 0.05, this::listDestinations),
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
                new Step("statements", 0.72, this::clearStatements),
                new Step("audit", 0.78, audit::run),
                new Step("backfill", 1.0, new Backfill(table, orders, reads)::run));
    }

    /** A job that has been asked for is run whole, even beside one of a round. */
    public void run(Job job) {
        features.shops().current(job.shop()).ifPresent(shop -> {
            if (job.catchUp() != null) {
                catchUp(shop, job);
                return;
            }
            JobStart start = start(shop);
            if (!start.hasHad(job.scheduledAt())) {
                runWhole(shop, start, job.scheduledAt(), Instant.MAX);
            }
        });
    }

    /** @param latest when the worker's time is up */
    void runInRound(Shops.Found found, Instant round, Instant latest) {
        try {
            Shop shop = found.shop().get();
            JobStart start = start(shop);
            if (start.followsACrash()) {
                doubt(shop.domain());
            }
            if (!start.hasHad(round)
                    && !start.isAtWork()
                    && start.rest().filter(rest -> restsOn(shop, start, rest)).isEmpty()) {
                runWhole(shop, start, round, latest);
            }
        } catch (RuntimeException e) {
            failed(ports.telemetry(), found.domain(), "run", e);
            doubt(found.domain());
        }
    }

    /** For a shop that has been removed. Returns whether it can leave the schedule. */
    boolean close(ListedShop shop) {
        try {
            return standings.close(shop);
        } catch (RuntimeException e) {
            failed(ports.telemetry(), shop.domain(), "standing", e);
            return false;
        }
    }

    /** The shop has had its turn in the schedule, and no job has settled its standing. */
    private void doubt(String shop) {
        try {
            features.attention().doubt(shop);
        } catch (RuntimeException e) {
            failed(ports.telemetry(), shop, "standing", e);
        }
    }

    /** A bus that fails has refused the events, which the next job sends again. */
    private List<Bus.Event> publish(List<Bus.Event> events) {
        try {
            return ports.bus().put(events);
        } catch (RuntimeException e) {
            failed(ports.telemetry(), null, "standing", e);
            return events;
        }
    }

    private JobStart start(Shop shop) {
        return new JobStart(ports.table(), ports.clock(), shop, ports.webhookUrl());
    }

    /** Glances at the shop, and is done with it if that shows nothing new. Any trouble is for a whole job to meet. */
    private boolean restsOn(Shop shop, JobStart start, Rest rest) {
        Instant begunAt = ports.now();
        Optional<Glance> glance = features.storefronts()
                .api(shop.settings(), Urgency.ATTENDED, begunAt.plus(Http.TIMEOUT))
                .glance(rest.question())
                .match(Optional::of, why -> Optional.empty());
        glance.map(Glance::subscribed).ifPresent(repair -> checkup.reportLosses(shop, repair));
        boolean quiet = glance.map(Glance::digest).equals(Optional.of(rest.answer()));
        if (quiet) {
            start.noteQuietSweep(begunAt);
            rest.gauges().report(ports.telemetry(), shop.domain());
        }
        return quiet;
    }

    private void runWhole(Shop shop, JobStart start, Instant scheduledAt, Instant latest) {
        Instant now = ports.now();
        Duration share =
                Bounds.min(LONGEST_RUN, ports.sweepEvery().multipliedBy(4).dividedBy(5));
        Instant end = Bounds.max(now.plus(SHORTEST_RUN), Bounds.min(now.plus(share), latest));
        start.runWhole(scheduledAt, end.plus(Http.TIMEOUT), outlook -> {
                    work(shop, scheduledAt, end, outlook);
                    return standings.settle(shop.listed(), outlook);
                })
                .ifPresent(gauges -> gauges.report(ports.telemetry(), shop.domain()));
    }

    private void catchUp(Shop shop, Job job) {
        JobStep step =
                step(shop, Urgency.CATCH_UP, job.scheduledAt(), ports.now().plus(LONGEST_RUN), new Outlook());
        attempt(step, "catch-up", catchUp::run).ifPresent(why -> checkup.note(shop, "catch-up", why));
    }

    /** A destination stays on the relay's list until it has caught up, so the shop may rest meanwhile. */
    private ShopAnswer<?> listDestinations(JobStep step) {
        features.retryList().addThoseBehind(List.of(step.shop().listed()));
        return ShopAnswer.DONE;
    }

    private ShopAnswer<?> project(JobStep step) {
        return ShopAnswer.of(features.feeds().projection(step.domain()).catchUp(step.deadline()));
    }

    private ShopAnswer<?> keepCheckpoints(JobStep step) {
        String shop = step.domain();
        return features.checkpoints(shop).keepUp(step, features.payouts(shop));
    }

    private ShopAnswer<?> sweepPayouts(JobStep step, OrderReads reads) {
        Matching matching = features.matching(step.shop().listed());
        return new PayoutSweep(step, features.payouts(step.domain()), matching, reads)
                .run(features.jobProgress(), features.connections());
    }

    private ShopAnswer<?> clearStatements(JobStep step) {
        boolean done = new PaymentIndexing(features.statements(step.shop().listed())).keepUp(step::hasTime);
        return done ? ShopAnswer.DONE : ShopAnswer.withheld(Scan.TIME_IS_UP);
    }

    private JobStep step(Shop shop, Urgency urgency, Instant scheduledAt, Instant deadline, Outlook outlook) {
        ShopApi api = features.storefronts().api(shop.settings(), urgency, deadline);
        return new JobStep(shop, api, scheduledAt, deadline, outlook, ports.clock());
    }

    private void work(Shop shop, Instant scheduledAt, Instant end, Outlook outlook) {
        Instant started = ports.now();
        long millis = Duration.between(started, end).toMillis();
        Function<Step, Optional<NotNow>> take = step -> {
            Instant deadline = started.plusMillis(Math.round(millis * step.until()));
            return attempt(step(shop, Urgency.BACKGROUND, scheduledAt, deadline, outlook), step.name(), step.work());
        };
        for (Step step : atHome) {
            var unused = take.apply(step);
        }
        var toBeBooked = new AtomicBoolean(true);
        Optional<NotNow> atCheckup = attempt(
                step(shop, Urgency.ATTENDED, scheduledAt, end, outlook),
                "checkup",
                step -> checkup.run(shop, step.api()).map(seen -> {
                    outlook.sawTheShop(seen);
                    return toBeBooked.getAndSet(seen.toBeBooked());
                }));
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
    private Optional<NotNow> attempt(JobStep step, String name, Function<JobStep, ShopAnswer<?>> work) {
        try {
            Optional<NotNow> trouble = work.apply(step).notNow();
            trouble.ifPresent(any -> step.outlook().hasWorkLeft());
            return trouble;
        } catch (RuntimeException e) {
            step.outlook().hasWorkLeft();
            failed(ports.telemetry(), step.domain(), name, e);
            return Optional.empty();
        }
    }

    static void failed(Telemetry telemetry, @Nullable String shop, String step, RuntimeException failure) {
        telemetry
                .event("reconcile.failed")
                .with("shop", shop)
                .with("step", step)
                .error(failure)
                .count(Metric.RECONCILE_FAILURES)
                .log();
    }
}
