package dev.bookonce.tests.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.node.ObjectNode;

/** A receiver that notes every call, and answers 200 unless it is told otherwise. */
public final class Erp implements Http {
    public static final String SECRET =
            "whsec_" + Base64.getEncoder().encodeToString("a secret for tests alone".getBytes(UTF_8));

    private final List<Request> calls = new CopyOnWriteArrayList<>();
    private volatile Http answer = request -> status(200);

    public static Reply status(int status) {
        return new Reply(status, Map.of(), "");
    }

    /** Adds a destination to a shop's settings, and returns it for more to be set. */
    public static ObjectNode addTo(ObjectNode settings, String name, String url) {
        return settings.withArray("destinations")
                .addObject()
                .put("name", name)
                .put("url", url)
                .put("secret", SECRET);
    }

    public void answer(Http newAnswer) {
        answer = newAnswer;
    }

    public List<Request> calls() {
        return List.copyOf(calls);
    }

    /** The position of each entry pushed, repeats included. */
    public List<Integer> pushed() {
        return calls.stream()
                .filter(call -> call.body() != null)
                .map(call -> Json.MAPPER.readTree(call.body()).path("seq").asInt())
                .toList();
    }

    @Override
    public Result send(Request request) {
        calls.add(request);
        return answer.send(request);
    }
}
