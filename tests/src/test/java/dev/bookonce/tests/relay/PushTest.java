package dev.bookonce.tests.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static dev.bookonce.practice.Item.item;
import dev.bookonce.platform.Http;
import dev.bookonce.platform.Json;
import dev.bookonce.platform.Metric;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.relay.Relay;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.InAWorld;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class PushTest extends InAWorld {
    private final Erp erp = new Erp();

    @BeforeEach
    void bookThreeEntries() {
        world.ports().http().serve("erp.example", erp);
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();
    }

    @Test
    @DisplayName("E1: a receiver that honours the key is sent the same key and body after a time-out")
    void anIdempotentReceiverIsSentTheSameEntryAgain() {
        connect(destination -> destination.put("idempotent", true));
        erp.answer(request -> erp.calls().size() == 1 ? new Http.NoReply("timed out") : Erp.status(200));

        relayTwice();

        assertThat(erp.pushed()).containsExactly(1, 1, 2, 3);
        JsonNode first = books.feed().get(0);
        assertThat(erp.calls().subList(0, 2)).allSatisfy(call -> {
            assertThat(call.body()).isEqualTo(first.toString());
            assertThat(call.headers()).containsEntry("Idempotency-Key", first.path("id").asString());
        });
        assertThat(standing()).isEqualTo("current 3 0");
    }

    @ParameterizedTest
    @CsvSource({"429, retrying", "503, retrying", "400, stopped", "302, stopped", "408, stopped", "409, stopped", "500, stopped"})
    void aReceiverWithNoIdempotencyIsRetriedOnlyWhenItWasBusy(int status, String state) {
        connect(destination -> {});
        erp.answer(request -> Erp.status(status));

        relayTwice();

        assertThat(standing()).isEqualTo(state + " 0 3");
        assertThat(erp.pushed()).hasSize(state.equals("stopped") ? 1 : 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"time-out", "crash"})
    @DisplayName("E2: with no idempotency and no lookup, an unknown outcome stops for a person, who can skip the entry")
    void anUnknownOutcomeStopsForAPerson(String how) {
        connect(destination -> {});
        loseFirstReply(how);

        relayTwice();
        world.sweep();

        assertThat(erp.pushed()).containsExactly(1);
        assertThat(destination().path("reason").asString()).contains("Look for entry 1");
        assertThat(world.metric(Metric.DESTINATIONS_STALLED)).isEqualTo(1);

        assertThat(act("skip", "{\"seq\": 2}").status()).isEqualTo(409);
        act("skip", "{\"seq\": 1}").ok();
        act("skip", "{\"seq\": 1}").ok();
        world.relay();
        assertThat(erp.pushed()).containsExactly(1, 2, 3);
    }

    @ParameterizedTest
    @CsvSource({"time-out, 200, '[1, 2, 3]'", "crash, 200, '[1, 2, 3]'", "time-out, 404, '[1, 1, 2, 3]'", "crash, 404, '[1, 1, 2, 3]'", "time-out, 500, [1]"})
    @DisplayName("E2: an unknown outcome is looked up, and sent again only if the receiver has no such entry")
    void anUnknownOutcomeIsLookedUp(String how, int found, String pushed) {
        connect(destination -> destination.put("lookupUrl", "https://lookup.example/entries/{id}"));
        var lookup = new Erp();
        lookup.answer(request -> Erp.status(found));
        world.ports().http().serve("lookup.example", lookup);
        loseFirstReply(how);

        world.relay();
        act("resume", "").ok();
        world.relay();
        assertThat(lookup.calls()).as("the receiver may still be at work").isEmpty();
        relayTwice();

        assertThat(erp.pushed()).hasToString(pushed);
        assertThat(lookup.calls().get(0).url()).hasPath("/entries/" + books.feed().get(0).path("id").asString());
    }

    @Test
    void aDestinationThatIsMendedAndResumedGoesOnAtOnceAtItsNewAddress() {
        world.ports().http().serve("old.example", request -> new Http.Reply(404, null, "No such page"));
        connect(destination -> destination.put("url", "https://old.example/in"));
        world.relay();
        assertThat(fields(destination().path("lastPush"), "seq", "state", "status", "reply")).isEqualTo("1 not_done 404 No such page");

        ObjectNode settings = Json.object(world.ports().newShops().current(shop.domain()).orElseThrow().settings());
        settings.withObject("/destinations/0").put("url", "https://erp.example/in");
        books.call("PUT", "", settings.toString()).ok();
        act("resume", "").ok();
        world.relay();

        assertThat(erp.pushed()).containsExactly(1, 2, 3);
    }

    @Test
    void aRewindSendsAgainWhatFollowsAndCannotGoForward() {
        connect(destination -> {});
        world.relay();

        act("rewind", "{\"to\": 1}").ok();
        assertThat(act("rewind", "{\"to\": 2}").json().path("field").asString()).isEqualTo("to");
        world.relay();

        assertThat(erp.pushed()).containsExactly(1, 2, 3, 2, 3);
    }

    @Test
    @DisplayName("E3: a receiver that is down for three days catches up in order, and holds up nothing else")
    void aReceiverThatIsDownForThreeDaysCatchesUpInOrder() {
        var other = new Erp();
        world.ports().http().serve("other.example", other);
        configure(settings -> {
            Erp.addTo(settings, "erp", "https://erp.example/in");
            Erp.addTo(settings, "other", "https://other.example/in");
        });
        erp.answer(request -> new Http.NotSent("connection refused"));
        for (int quarter = 0; quarter < 12; quarter++) {
            world.pass(Duration.ofHours(6));
            shop.place(item("MUG", 1, "10.00")).pay();
            sync();
            world.relay();
            assertThat(other.pushed()).hasSameSizeAs(books.feed()).hasSameSizeAs(world.ports().busEvents());
        }
        world.sweep();
        assertThat(world.metric(Metric.DESTINATIONS_STALLED)).isEqualTo(1);

        erp.answer(request -> Erp.status(204));
        relayTwice();

        assertThat(erp.pushed().stream().skip(12)).isEqualTo(IntStream.rangeClosed(1, 39).boxed().toList());
        assertThat(standing()).isEqualTo("current 39 0");
    }

    @Test
    void thePauseDoublesWithJitterUpToTenMinutes() {
        connect(destination -> {});
        erp.answer(request -> Erp.status(503));
        var pauses = new ArrayList<Long>();
        for (int failure = 0; failure < 13; failure++) {
            world.relay();
            long ceiling = Math.min(2000L << failure, 600_000);
            pauses.add(pause().toMillis());
            assertThat(pause().toMillis()).isBetween(ceiling / 2, ceiling);
            world.pass(pause());
        }

        assertThat(pauses).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"3600, PT1H", "'Thu, 15 Jan 2026 14:00:00 GMT', PT1H59M59.999S", "99999999, PT24H"})
    void retryAfterIsHonouredInBothItsFormsUpToADay(String header, Duration expected) {
        connect(destination -> {});
        erp.answer(request -> new Http.Reply(429, header, ""));
        world.relay();
        assertThat(pause()).isEqualTo(expected);

        world.pass(expected.minusSeconds(1));
        world.relay();

        assertThat(erp.pushed()).containsExactly(1);
    }

    @Test
    void whileOneWorkerHasTheLeaseNoOtherSendsAndNoOneMovesTheDestination() {
        connect(destination -> {});
        var refusals = new ArrayList<Integer>();
        erp.answer(request -> {
            wakeAnotherWorker();
            refusals.add(act("rewind", "{\"to\": 0}").status());
            return Erp.status(200);
        });

        world.relay();

        assertThat(erp.pushed()).containsExactly(1, 2, 3);
        assertThat(refusals).containsExactly(409, 409, 409);
    }

    @Test
    void aWorkerThatStallsPastItsLeaseMakesNoCall() {
        connect(destination -> {});
        world.ports().table().onceAfter(writes -> writes.stream().anyMatch(write -> write.key().sort().startsWith("push#")), () -> {
            world.pass(Duration.ofMinutes(1));
            wakeAnotherWorker();
        });

        world.relay();

        assertThat(erp.pushed()).isEmpty();
        assertThat(standing()).isEqualTo("stopped 0 3");
    }

    @Test
    void theTablesStreamWakesTheDestinationsThatAreBehind() {
        connect(destination -> {});
        Object change = Map.of("Records", List.of(Map.of("dynamodb", Map.of("Keys", Map.of("pk", Map.of("S", shop.domain() + "#state"))))));

        world.lambdas().relay(change);
        assertThat(world.ports().wakeUps().size()).isEqualTo(2);

        world.relay();
        world.lambdas().relay(change);
        assertThat(world.ports().wakeUps().size()).isZero();
    }

    private void connect(Consumer<ObjectNode> more) {
        configure(settings -> more.accept(Erp.addTo(settings, "erp", "https://erp.example/in")));
    }

    private void loseFirstReply(String how) {
        erp.answer(request -> {
            if (erp.calls().size() == 1 && how.equals("crash")) {
                throw new IllegalStateException("killed");
            }
            return erp.calls().size() == 1 ? new Http.NoReply("timed out") : Erp.status(200);
        });
    }

    private void wakeAnotherWorker() {
        new Relay(world.ports()).deliver(new WakeUp(shop.domain(), "erp"));
    }

    private void relayTwice() {
        world.relay();
        world.pass(Duration.ofMinutes(10));
        world.relay();
    }

    private ApiReply act(String action, String body) {
        return books.call("POST", "/destinations/erp/" + action, body);
    }

    private JsonNode destination() {
        return books.get("/destinations").at("/items/1");
    }

    private String standing() {
        return fields(destination(), "state", "position", "behind");
    }

    private Duration pause() {
        return Duration.between(world.ports().now(), Instant.parse(destination().path("retryAt").asString()));
    }
}
