package dev.bookonce.tests.simulator;

import dev.bookonce.contract.json.Json;
import dev.bookonce.table.Write;
import dev.bookonce.tests.simulator.oracle.Choice;
import dev.bookonce.tests.simulator.oracle.ShopOracle;
import dev.bookonce.tests.simulator.oracle.Violation;
import dev.bookonce.tests.world.ApiReply;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** The person who settles some of a shop's holds, one at a time and from a page that may be out of date. */
final class HoldSettler {
    private static final Duration THINKING = Duration.ofMinutes(2);
    /** What each kind of hold must offer. The others are left to clear by themselves. */
    private static final Map<String, List<String>> OFFERS =
            Map.of("refund-failed", List.of("dismiss"), "unknown-sale", List.of("book", "dismiss"));

    private final ShopApi api;
    private final ShopOracle oracle;
    private final Stage stage;
    private final Set<String> called = ConcurrentHashMap.newKeySet();

    HoldSettler(ShopApi api, ShopOracle oracle, Stage stage) {
        this.api = api;
        this.oracle = oracle;
        this.stage = stage;
    }

    /** The alarm on a held order. */
    void observe(Write write) {
        String orderId = write.key().sort();
        if (write.key().partition().endsWith("#held") && write instanceof Write.Put && called.add(orderId)) {
            stage.within(THINKING, () -> look(orderId));
        }
    }

    private void look(String orderId) {
        called.remove(orderId);
        String path = "/orders/" + orderId;
        List<JsonNode> holds = api.insist("GET", path, Map.of(), null)
                .path("holds")
                .valueStream()
                .filter(hold -> OFFERS.containsKey(hold.required("kind").asString()))
                .toList();
        for (JsonNode hold : holds) {
            Choice choice = oracle.choose(orderId, hold, choice(hold));
            if (choice != Choice.LEAVE) {
                stage.scheduler.pause(stage.dice.upTo(THINKING));
                settle(path, hold, Json.name(choice));
            }
        }
    }

    private Choice choice(JsonNode hold) {
        List<String> offered = hold.path("actions")
                .valueStream()
                .map(action -> action.path("action").asString())
                .sorted()
                .toList();
        require(offered.equals(OFFERS.get(hold.path("kind").asString())), "A hold offers the wrong choices: " + hold);
        if (stage.dice.percent(40)) {
            return Choice.LEAVE;
        }
        return stage.dice.oneOf(offered).equals("book") ? Choice.BOOK : Choice.DISMISS;
    }

    private void settle(String path, JsonNode hold, String action) {
        String key = hold.path("key").asString();
        if (!OFFERS.get(hold.path("kind").asString()).contains("book") && stage.dice.percent(20)) {
            require(resolve(path, key, "book").status() >= 400, key + " was settled in a way that it does not offer.");
        }
        ApiReply reply = resolve(path, key, action);
        // A 409 says that the hold has cleared, or that an attempt whose reply was lost has settled it.
        require(
                reply.status() == 409
                        || reply.json().path("settlements").toString().contains(key),
                "Settling " + key + " was answered with " + reply.body());
    }

    private ApiReply resolve(String path, String key, String action) {
        return api.ask("POST", path + "/resolve", Map.of("hold", key, "action", action, "reason", "Simulated"));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Violation(Violation.Kind.OWN_FAILURE, otherwise);
        }
    }
}
