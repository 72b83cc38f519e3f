package dev.bookonce.tests.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Metric;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Write;
import dev.bookonce.tests.world.StoredRows;
import dev.bookonce.tests.world.WatchedTable;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A push cannot be taken back, so a passing fault of the table must not lose its answer. */
class SavingAnswersTest extends WithADestination {
    @BeforeEach
    void connectWithNoIdempotency() {
        connect(destination -> {});
    }

    @Test
    void aSaveThatIsThrottledIsRetried() {
        duringTheFirstPush(table -> table.throttle(5));

        world.relay();

        assertAllWasPushedOnce();
    }

    @Test
    void aSaveThatFailsIsRetried() {
        duringTheFirstPush(table -> table.onceBefore(SavingAnswersTest::notesAPush, SavingAnswersTest::fail));

        world.relay();

        assertAllWasPushedOnce();
    }

    @Test
    void aSaveWhoseReplyIsLostIsRecognisedBeforeAndAfterThePush() {
        world.ports().table().onceAfter(SavingAnswersTest::notesAPush, SavingAnswersTest::fail);
        duringTheFirstPush(table -> table.onceAfter(SavingAnswersTest::notesAPush, SavingAnswersTest::fail));

        world.relay();

        assertAllWasPushedOnce();
    }

    @Test
    void theAnswerIsSavedWithoutItsTextIfTheOrderCannotBeRead() {
        String orderId = books.feed().get(0).path("orderId").asString();
        var order = new Cell<>(new StoredRows(shop.domain()).order(orderId), String.class);
        duringTheFirstPush(table -> table.write(order.set("not an order")));

        world.relay();

        assertAllWasPushedOnce();
        assertThat(destination().path("lastPush").hasNonNull("reply")).isFalse();
    }

    @Test
    void aSaveThatIsThrottledForGoodIsReportedAndLeavesTheEntryInDoubt() {
        duringTheFirstPush(table -> table.throttle(Integer.MAX_VALUE));
        world.relay();
        world.ports().table().throttle(0);

        relayTwice();

        assertThat(world.metric(Metric.RELAY_FAILURES)).isPositive();
        assertThat(erp.pushed()).containsExactly(1);
        assertThat(standing()).isEqualTo("stopped 0 3");
    }

    @Test
    void aRewindThatWasMadeIsNeverAnsweredAsAFailure() {
        world.relay();
        world.ports().table().onceAfter(writes -> true, SavingAnswersTest::fail);
        world.ports().wakeUps().afterEachSend(SavingAnswersTest::fail);

        assertThat(act("rewind", "{\"to\": 1}").ok().path("position").asInt()).isEqualTo(1);
    }

    private void duringTheFirstPush(Consumer<WatchedTable> mishap) {
        erp.answer(request -> {
            if (erp.calls().size() == 1) {
                mishap.accept(world.ports().table());
            }
            return new Http.Reply(200, Map.of(), "booked");
        });
    }

    private void assertAllWasPushedOnce() {
        assertThat(erp.pushed()).containsExactly(1, 2, 3);
        assertThat(standing()).isEqualTo("current 3 0");
    }

    private static boolean notesAPush(List<Write> writes) {
        return writes.stream().anyMatch(write -> write.key().sort().startsWith("push#"));
    }

    private static void fail() {
        throw new IllegalStateException("The connection was reset");
    }
}
