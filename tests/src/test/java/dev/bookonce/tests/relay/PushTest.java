package dev.bookonce.tests.relay;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.Features;
import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Metric;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class PushTest extends WithADestination {
    @Test
    @DisplayName("A receiver that honours the key is sent the same key and body after a time-out")
    void anIdempotentReceiverIsSentTheSameEntryAgain() {
        connect(destination -> destination.put("idempotent", true));
        erp.answer(request -> erp.calls().size() == 1 ? new Http.NoReply("timed out") : Erp.status(200));

        relayTwice();

        assertThat(erp.pushed()).containsExactly(1, 1, 2, 3);
        JsonNode first = books.feed().get(0);
        assertThat(erp.calls().subList(0, 2)).allSatisfy(call -> {
            assertThat(call.body()).isEqualTo(first.toString());
            assertThat(call.headers())
                    .containsEntry("Idempotency-Key", first.path("id").asString());
        });
        assertThat(standing()).isEqualTo("current 3 0");
    }

    @ParameterizedTest
    @CsvSource({
        "429, retrying",
        "503, retrying",
        "400, stopped",
        "302, stopped",
        "408, stopped",
        "409, stopped",
        "500, stopped"
    })
    void aReceiverWithNoIdempotencyIsRetriedOnlyWhenItWasBusy(int status, String state) {
        connect(destination -> {});
        erp.answer(request -> Erp.status(status));

        relayTwice();

        assertThat(standing()).isEqualTo(state + " 0 3");
        assertThat(erp.pushed()).hasSize(state.equals("stopped") ? 1 : 2);
    }

    @Test
    void aDestinationThatIsMendedAndResumedGoesOnAtOnceAtItsNewAddress() {
        world.ports().http().serve("old.example", request -> new Http.Reply(404, Map.of(), "No such page"));
        connect(destination -> destination.put("url", "https://old.example/in"));
        world.relay();
        assertThat(fields(destination().path("lastPush"), "seq", "state", "status", "reply"))
                .isEqualTo("1 not_done 404 No such page");

        ObjectNode settings = Json.object(new Features(world.ports())
                .shops()
                .current(shop.domain())
                .orElseThrow()
                .settings());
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
    @DisplayName("A receiver that is down for three days catches up in order, and holds up nothing else")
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
            assertThat(other.pushed())
                    .hasSameSizeAs(books.feed())
                    .hasSameSizeAs(world.ports().busEvents());
        }
        world.sweep();
        assertThat(world.metric(Metric.DESTINATIONS_STALLED)).isEqualTo(1);

        erp.answer(request -> Erp.status(204));
        relayTwice();

        assertThat(erp.pushed().stream().skip(12))
                .isEqualTo(IntStream.rangeClosed(1, 39).boxed().toList());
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
        erp.answer(request -> new Http.Reply(429, Map.of("Retry-After", header), ""));
        world.relay();
        assertThat(pause()).isEqualTo(expected);

        world.pass(expected.minusSeconds(1));
        world.relay();

        assertThat(erp.pushed()).containsExactly(1);
    }

    @Test
    void theTablesStreamWakesTheDestinationsThatAreBehind() {
        connect(destination -> {});
        Object change = Map.of(
                "Records",
                List.of(Map.of("dynamodb", Map.of("Keys", Map.of("pk", Map.of("S", shop.domain() + "#state"))))));

        world.lambdas().relay(change);
        assertThat(world.ports().wakeUps().size()).isEqualTo(2);

        world.relay();
        world.lambdas().relay(change);
        assertThat(world.ports().wakeUps().size()).isZero();
    }

    private Duration pause() {
        return Duration.between(
                world.ports().now(), Instant.parse(destination().path("retryAt").asString()));
    }
}
