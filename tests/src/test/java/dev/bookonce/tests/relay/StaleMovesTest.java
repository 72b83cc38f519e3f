package dev.bookonce.tests.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.ApiReply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Two people see to one destination, and the second acts on what was so when they looked. */
class StaleMovesTest extends WithADestination {

    @Test
    void aResumeMeantForOneEntryDoesNotSendTheNextAgain() {
        stopAfterLosingReplies(1, 3);
        act("resume", "{\"seq\": 1}").ok();
        world.relay();

        assertThat(conflict("resume", "{\"seq\": 1}"))
                .contains("resumed at entry 1 by", "is now 2", "Look for entry 2");
        world.relay();
        assertThat(erp.pushed()).containsExactly(1, 1, 2);
    }

    @Test
    void anEntryInDoubtIsResumedOnlyByName() {
        stopAfterLosingReplies(1);

        ApiReply reply = act("resume", "");
        world.relay();

        assertThat(reply.json().path("field").asString()).isEqualTo("seq");
        assertThat(destination().path("inDoubt").asBoolean()).isTrue();
        assertThat(erp.pushed()).containsExactly(1);
    }

    @Test
    void aLookAtTheFirstDoubtDoesNotEndTheSecondOfTheSameEntry() {
        stopAfterLosingReplies(1, 2);
        String firstLook = look("seq", 1);
        act("resume", firstLook).ok();
        world.relay();

        assertThat(conflict("resume", firstLook)).contains("changed since you looked", "resumed at entry 1");
        assertThat(conflict("resume", "{\"seq\": 1}")).contains("after being sent again", "revision 3");
        world.relay();
        assertThat(erp.pushed()).containsExactly(1, 1);

        act("resume", look("seq", 1)).ok();
        world.relay();
        assertThat(erp.pushed()).containsExactly(1, 1, 1, 2, 3);
    }

    @Test
    void aLookFromBeforeTheDoubtDoesNotEndIt() {
        connect(destination -> {});
        erp.answer(request -> erp.calls().size() == 1 ? Erp.status(503) : new Http.NoReply("timed out"));
        world.relay();
        String whileRetrying = look("seq", 1);
        relayTwice();

        assertThat(conflict("resume", whileRetrying)).contains("Look for entry 1");
    }

    @Test
    void aSkipOfAnEntryThatHasBeenDeliveredSinceSaysSo() {
        stopAfterLosingReplies(1);
        act("resume", "{\"seq\": 1}").ok();
        world.relay();

        assertThat(conflict("skip", "{\"seq\": 1}")).contains("Entry 1 was delivered to erp at", "resumed at entry 1");
    }

    @Test
    void theSecondToSkipIsToldOfTheFirst() {
        stopAfterLosingReplies(1);
        String look = look("seq", 1);
        act("skip", look).ok();

        assertThat(conflict("skip", look)).contains("skip entry 1 by");
        assertThat(conflict("resume", look)).contains("skip entry 1 by");
    }

    @Test
    void twoRewindsFromOneLookSendEverythingAgainOnce() {
        connect(destination -> {});
        world.relay();
        String look = look("to", 1);
        act("rewind", look).ok();
        world.relay();

        assertThat(conflict("rewind", look)).contains("rewound to entry 1 by");
        world.relay();
        assertThat(erp.pushed()).containsExactly(1, 2, 3, 2, 3);
    }

    private void stopAfterLosingReplies(Integer... calls) {
        connect(destination -> {});
        erp.answer(request ->
                List.of(calls).contains(erp.calls().size()) ? new Http.NoReply("timed out") : Erp.status(200));
        world.relay();
    }

    private String look(String key, long seq) {
        return Json.write(Map.of(key, seq, "revision", destination().path("revision")));
    }

    private String conflict(String action, String body) {
        ApiReply reply = act(action, body);
        assertThat(reply.status()).as(reply.body()).isEqualTo(409);
        return reply.json().path("error").asString();
    }
}
