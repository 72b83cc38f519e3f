package dev.bookonce.tests.simulator;

import dev.bookonce.contract.json.Json;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.table.Write;
import dev.bookonce.tests.simulator.oracle.ShopOracle;
import dev.bookonce.tests.simulator.oracle.Violation;
import dev.bookonce.tests.world.StoredRows;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import tools.jackson.databind.JsonNode;

/** The person at one shop's console, who edits documents and truthfully settles a destination that has stopped. */
final class Accountant {
    private static final Duration COLLEAGUES_DELAY = Duration.ofSeconds(90);

    private final ShopApi api;
    private final Key destination;
    private final ShopOracle oracle;
    private final Receiver receiver;
    private final Cloud cloud;
    private final Stage stage;
    private final AtomicBoolean called = new AtomicBoolean();

    Accountant(ShopApi api, ShopOracle oracle, Receiver receiver, Cloud cloud, Stage stage) {
        this.api = api;
        this.oracle = oracle;
        this.receiver = receiver;
        this.cloud = cloud;
        this.stage = stage;
        destination = new StoredRows(api.domain()).destination(Receiver.NAME).key();
    }

    /** One edit after another, so that it is known which came last. */
    void edit(int times) {
        for (int edit = 0; edit < times; edit++) {
            stage.scheduler.pause(stage.dice.upTo(Duration.ofMinutes(4)));
            List<String> numbers = oracle.standingDocuments();
            if (!numbers.isEmpty()) {
                edit(stage.dice.oneOf(numbers), "by hand " + edit);
            }
        }
    }

    /** The alarm on a stopped destination. */
    void observe(Write write) {
        if (write.key().equals(destination)
                && isStopped(Json.MAPPER.readTree(((Write.Put) write).row().json()))
                && called.compareAndSet(false, true)) {
            stage.scheduler.after(ShopApi.BEFORE_RETRY.plus(stage.dice.upTo(ShopApi.BEFORE_RETRY)), this::settle);
        }
    }

    private void edit(String number, String text) {
        if (number.startsWith("INV") && stage.dice.percent(40)) {
            patch(number, text, Map.of("buyer", Map.of("company", text)));
            oracle.buyerWasCorrected(number, text);
        } else {
            patch(number, text, Map.of("details", Map.of("note", text)));
            oracle.noteWasEdited(number, text);
        }
    }

    /** Half the edits have no key, since they are safe to repeat without. */
    private void patch(String number, String key, Object changes) {
        Map<String, String> headers = stage.dice.percent(50) ? Map.of("Idempotency-Key", api.domain() + key) : Map.of();
        api.insist("PATCH", "/documents/" + number, headers, changes);
    }

    /** Looks in the receiver afresh before each request, as the stop's reason asks. */
    private void settle() {
        for (int tries = 0; tries < ShopApi.MOST_TRIES; tries++) {
            JsonNode state;
            synchronized (this) {
                called.set(false);
                state = new Cell<>(destination, JsonNode.class)
                        .value(cloud.table)
                        .orElseThrow();
                if (!isStopped(state) || !called.compareAndSet(false, true)) {
                    return;
                }
            }
            stage.scheduler.pause(ShopApi.BEFORE_RETRY);
            long next = state.path("position").asLong() + 1;
            boolean arrived = receiver.booked().size() >= next;
            String path = "/destinations/" + Receiver.NAME + (arrived ? "/skip" : "/resume");
            Map<String, Object> seen =
                    new TreeMap<>(Map.of("seq", next, "revision", state.at("/interventions/revision")));
            if (stage.dice.percent(80)) {
                actLaterFromThisPage(path, seen);
            }
            api.attempt("POST", path, Map.of(), seen);
        }
        throw new Violation(Violation.Kind.NO_END, "The destination keeps stopping.");
    }

    /** A colleague has made the same check, and presses the button without looking again. */
    private void actLaterFromThisPage(String path, Map<String, Object> seen) {
        stage.within(COLLEAGUES_DELAY, () -> {
            stage.note("colleague", () -> "acts from an old page");
            api.attempt("POST", path, Map.of(), seen);
        });
    }

    private static boolean isStopped(JsonNode destination) {
        return destination.at("/trouble/retryAt").isNull();
    }
}
