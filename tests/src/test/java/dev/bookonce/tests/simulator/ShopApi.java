package dev.bookonce.tests.simulator;

import dev.bookonce.contract.json.Json;
import dev.bookonce.tests.simulator.oracle.Violation;
import dev.bookonce.tests.world.ApiReply;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** One shop's part of {@code /v1}, as a patient person uses it. A body may be null. */
record ShopApi(String domain, Cloud cloud, Stage stage) {
    static final Duration BEFORE_RETRY = Duration.ofSeconds(40);
    /** A change of settings makes dozens of calls, and in the worst histories few tries get through them all. */
    static final int MOST_TRIES = 3000;

    /** A success or a conflict; empty if no answer came. Any other refusal is a fault. */
    Optional<ApiReply> attempt(String method, String path, Map<String, String> headers, Object body) {
        Optional<ApiReply> reply = send(method, path, headers, body);
        if (reply.filter(it -> it.status() > 202 && it.status() != 409).isPresent()) {
            throw new Violation(
                    Violation.Kind.OWN_FAILURE,
                    "The API answered " + reply.orElseThrow().body());
        }
        return reply;
    }

    /** Sends it again until it succeeds. */
    JsonNode insist(String method, String path, Map<String, String> headers, Object body) {
        return repeat(path, () -> attempt(method, path, headers, body).filter(reply -> reply.status() != 409))
                .json();
    }

    /** Sends it again until there is an answer, whatever that is. */
    ApiReply ask(String method, String path, Object body) {
        return repeat(path, () -> send(method, path, Map.of(), body));
    }

    private ApiReply repeat(String path, Supplier<Optional<ApiReply>> request) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Optional<ApiReply> reply = request.get();
            if (reply.isPresent()) {
                return reply.get();
            }
            stage.scheduler.pause(stage.dice.upTo(BEFORE_RETRY));
        }
        throw new Violation(Violation.Kind.NO_END, "The request to " + domain + path + " never succeeds.");
    }

    private Optional<ApiReply> send(String method, String path, Map<String, String> headers, Object body) {
        return cloud.request(method, "/v1/shops/" + domain + path, headers, body == null ? "" : Json.write(body))
                .filter(reply -> reply.status() < 500);
    }
}
