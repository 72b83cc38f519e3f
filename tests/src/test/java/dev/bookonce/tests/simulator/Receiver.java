package dev.bookonce.tests.simulator;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.simulator.oracle.Violation;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** An ERP at the end of a destination. It books what it is sent, and is the one to notice an entry that comes twice. */
final class Receiver implements Http {
    enum Kind {
        IDEMPOTENT,
        WITH_LOOKUP,
        WITH_NEITHER
    }

    static final String NAME = "erp";

    /** How long it may go on with a request that has timed out. */
    private static final Duration LATEST_WORK = Http.TIMEOUT.multipliedBy(2);

    private final Kind kind;
    private final String host;
    private final Stage stage;
    private final Map<String, String> booked = new LinkedHashMap<>();
    private volatile boolean unsteady;

    Receiver(Kind kind, String host, Stage stage) {
        this.kind = kind;
        this.host = host;
        this.stage = stage;
    }

    ObjectNode settings() {
        return Json.object()
                .put("name", NAME)
                .put("url", "https://" + host + "/entries")
                .put("secret", "whsec_c2ltdWxhdGVkLXNlY3JldC1vZi0zMi1ieXRlcy4u")
                .put("idempotent", kind == Kind.IDEMPOTENT)
                .put("lookupUrl", kind == Kind.WITH_LOOKUP ? "https://" + host + "/entries/{id}" : null);
    }

    synchronized List<String> booked() {
        return List.copyOf(booked.values());
    }

    @Override
    public Http.Result send(Http.Request request) {
        if (stage.strikes(Fault.RECEIVER_DOWN, NAME)) {
            return stage.dice.oneOf(List.of(
                    new Http.NotSent("connection refused"),
                    reply(503),
                    new Http.Reply(429, Map.of("Retry-After", "20"), "")));
        }
        if (request.body() == null) {
            return reply(has(request.url().getPath().substring("/entries/".length())) ? 200 : 404);
        }
        if (stage.strikes(Fault.RECEIVER_REJECTS, NAME)) {
            return reply(422);
        }
        // A receiver that has just lost a reply often loses the next too.
        boolean again = unsteady && stage.fate.isActive(Fault.RECEIVER_IN_DOUBT) && stage.dice.percent(60);
        unsteady = again || stage.strikes(Fault.RECEIVER_IN_DOUBT, NAME);
        if (unsteady) {
            return inDoubt(request);
        }
        book(request);
        return reply(201);
    }

    /** A 500 or a time-out, with the work done or not. After a time-out it may be done late. */
    private Http.Result inDoubt(Http.Request request) {
        boolean works = stage.dice.percent(60);
        if (stage.dice.percent(30)) {
            if (works) {
                book(request);
            }
            return reply(500);
        }
        if (works) {
            stage.within(LATEST_WORK, () -> book(request));
        }
        stage.scheduler.pause(Http.TIMEOUT);
        return new Http.NoReply("timed out");
    }

    private synchronized boolean has(String id) {
        return booked.containsKey(id);
    }

    private synchronized void book(Http.Request request) {
        String key = request.headers().get("Idempotency-Key");
        long seq = Json.MAPPER.readTree(request.body()).path("seq").asLong();
        String first = booked.putIfAbsent(key, request.body());
        stage.note(NAME, () -> (first == null ? "books entry " : "already has entry ") + seq);
        if (first != null && (kind != Kind.IDEMPOTENT || !first.equals(request.body()))) {
            throw new Violation(Violation.Kind.SENT_TWICE, host + " has booked entry " + seq + " twice.");
        }
        if (first == null && seq != booked.size()) {
            throw new Violation(
                    Violation.Kind.RECEIVER_DIFFERS, host + " got entry " + seq + " in place " + booked.size() + ".");
        }
    }

    private static Http.Result reply(int status) {
        return new Http.Reply(status, Map.of(), "");
    }
}
