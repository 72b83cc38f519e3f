package dev.bookonce.tests.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.lambda.Features;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Metric;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A receiver with no idempotency never gets an entry that it may have booked. */
class DoubtTest extends WithADestination {
    @ParameterizedTest
    @ValueSource(strings = {"time-out", "crash"})
    @DisplayName("With no idempotency and no lookup, an unknown outcome stops for a person, who can skip the entry")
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
        world.ports()
                .table()
                .onceAfter(
                        writes -> writes.stream()
                                .anyMatch(write -> write.key().sort().startsWith("push#")),
                        () -> {
                            world.pass(Duration.ofMinutes(1));
                            wakeAnotherWorker();
                        });

        world.relay();

        assertThat(erp.pushed()).isEmpty();
        assertThat(standing()).isEqualTo("stopped 0 3");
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
        new Features(world.ports()).relay().deliver(new WakeUp(shop.domain(), "erp"));
    }
}
