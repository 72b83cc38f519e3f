package dev.bookonce.tests.simulator;

import dev.bookonce.local.store.ObservedTable;
import dev.bookonce.queue.Message;
import dev.bookonce.schedule.Schedule;
import dev.bookonce.table.Key;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.simulator.oracle.Violation;
import dev.bookonce.tests.store.MemoryTable;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.StoredRows;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One history: a storm of faults while the shops trade, then calm, in which the books must come right by themselves. */
final class Simulation {
    /** The waits before each run of the schedule in the calm. The longest that an order is left alone is six hours. */
    private static final List<Duration> CALM =
            Stream.of(5, 5, 15, 60, 360, 5).map(Duration::ofMinutes).toList();

    /** If its webhook is lost, a deletion is found when the order is a day old, and whenever its age has doubled. */
    private static final List<Duration> CALM_FOR_DELETIONS =
            Stream.of(25, 49, 97, 193).map(Duration::ofHours).toList();

    /** Such a history has four orders, so that some still share a transaction when a worker has taken one of them. */
    private static final int CROWDED_EVERY = 5;

    private final long seed;
    private final Stage stage;
    private final Cloud cloud;
    private final List<Tenant> tenants = new ArrayList<>();
    private final Map<Key, Integer> eventWrites = new ConcurrentHashMap<>();

    /** @param trace null for none */
    Simulation(
            long seed,
            PracticePlatform platform,
            Set<Guard> removed,
            Table storage,
            Scheduler scheduler,
            Consumer<String> trace) {
        this.seed = seed;
        stage = new Stage(seed, platform, scheduler, trace);
        Table table = new ObservedTable(storage, this::observe);
        for (Guard guard : removed) {
            table = guard == Guard.PAGE_CONDITION ? table : new UnguardedTable(table, guard);
        }
        cloud = new Cloud(table, removed, stage);
        int shops = stage.dice.percent(25) ? stage.dice.oneOf(List.of(2, 2, 2, 4)) : 1;
        for (String name : List.of("north", "south", "east", "west").subList(0, shops)) {
            tenants.add(Tenant.on(platform, name, storage, removed, cloud, stage));
        }
    }

    static Simulation of(long seed, PracticePlatform platform, Set<Guard> removed) {
        return traced(seed, platform, removed, null);
    }

    static Simulation traced(long seed, PracticePlatform platform, Set<Guard> removed, Consumer<String> trace) {
        return new Simulation(seed, platform, removed, new MemoryTable(), new OneAtATime(), trace);
    }

    Verdict run() {
        Optional<Violation> violation;
        try {
            storm();
            calm();
            violation = Optional.empty();
        } catch (Violation found) {
            violation = Optional.of(found);
        } catch (RuntimeException e) {
            violation = Optional.of(new Violation(Violation.Kind.OWN_FAILURE, e.toString(), e));
        }
        long entries =
                tenants.stream().mapToLong(tenant -> tenant.oracle().entries()).sum();
        return new Verdict(seed, violation, entries, stage.fate.struck(), stage.fate.shared());
    }

    private void storm() {
        Tenant first = tenants.get(0);
        OrderHistory shortOne = first.history(2);
        var orders = new ArrayList<>(List.of(first.history(7), shortOne));
        if (seed % CROWDED_EVERY == 0) {
            orders.addAll(List.of(first.history(1), first.history(1)));
        }
        first.open(orders);
        // Each further shop has an order with the same id and the same events, which must stay apart.
        tenants.stream().skip(1).forEach(tenant -> tenant.open(List.of(shortOne)));
        stage.scheduler.runUntilQuiet();
    }

    private void calm() {
        stage.fate.relent();
        stage.note("calm", () -> "== the faults stop");
        comeToRest();
        Runnable checkDeletions =
                () -> tenants.forEach(tenant -> tenant.oracle().checkDeletions());
        if (violationOf(checkDeletions).isPresent()) {
            await(CALM_FOR_DELETIONS, checkDeletions);
            comeToRest();
        }
        tenants.forEach(Tenant::checkReports);
        if (stage.dice.percent(25)) {
            tenants.get(0).checkAudits(this::comeToRest);
        }
    }

    private void comeToRest() {
        await(CALM, () -> {
            tenants.forEach(Tenant::checkAtRest);
            checkDeliveries();
            checkSchedule();
        });
    }

    /** Runs the schedule after each wait until the check passes, and throws if it never does. */
    private void await(List<Duration> waits, Runnable check) {
        Optional<Violation> notAtRest = Optional.empty();
        for (Duration wait : waits) {
            if (cloud.orders.count() > 0) {
                stage.scheduler.after(
                        Duration.ZERO, () -> cloud.request("POST", "/v1/dead-letters/redrive", Map.of(), ""));
            }
            stage.scheduler.after(wait, cloud::fireSchedule);
            stage.scheduler.runUntilQuiet();
            notAtRest = violationOf(check);
            if (notAtRest.isEmpty()) {
                return;
            }
        }
        throw notAtRest.orElseThrow();
    }

    private Optional<Violation> violationOf(Runnable check) {
        try {
            check.run();
            return Optional.empty();
        } catch (Violation notYet) {
            stage.note("calm", () -> "not at rest: " + notYet.getMessage());
            return Optional.of(notYet);
        }
    }

    private void observe(List<Write> writes) {
        Key first = writes.get(0).key();
        tenants.stream()
                .filter(tenant -> first.partition().startsWith(tenant.domain() + "#"))
                .forEach(tenant -> tenant.observe(writes));
        writes.stream()
                .map(Write::key)
                .filter(key -> key.sort().startsWith("event#"))
                .forEach(key -> eventWrites.merge(key, 1, Integer::sum));
    }

    /** The sweep would hide a delivery that was dropped, so each is looked for. */
    private void checkDeliveries() {
        for (Message.Delivery delivery : cloud.orders.deliveries().toList()) {
            if (delivery.orderId() != null) {
                Key key = new StoredRows(delivery.shop())
                        .deliveries(delivery.orderId())
                        .cell(delivery.eventKey())
                        .key();
                int times = eventWrites.getOrDefault(key, 0);
                if (times != 1) {
                    throw new Violation(
                            Violation.Kind.DELIVERY_NOT_RECORDED_ONCE,
                            delivery.topic() + " of order " + delivery.orderId() + " was recorded " + times
                                    + " times.");
                }
            }
        }
    }

    private void checkSchedule() {
        List<String> waiting = new Schedule(cloud.table, stage.scheduler.clock())
                .due(Instant.MAX, 100).stream().map(Schedule.Due::shop).sorted().toList();
        if (!waiting.equals(tenants.stream().map(Tenant::domain).sorted().toList())) {
            throw new Violation(Violation.Kind.NOT_SCHEDULED_ONCE, "The schedule has " + waiting + ".");
        }
    }
}
