package dev.bookonce.tests.local;

import static dev.bookonce.local.queue.PolledQueue.RECEIVES_BEFORE_DEAD;
import static dev.bookonce.local.queue.PolledQueue.RETRY;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import dev.bookonce.local.queue.TableQueue;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.queue.Queue.Envelope;
import dev.bookonce.tests.world.TestClock;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The local queue keeps the rules of SQS FIFO. A message's group here is the first letter of its body. */
class TableQueueTest {
    private final TestClock clock = new TestClock(Instant.parse("2026-01-01T00:00:00Z"));

    @AutoClose
    Connection connection;

    private TableQueue queue;

    @BeforeEach
    void open(@TempDir Path directory) throws SQLException {
        connection = DriverManager.getConnection("jdbc:sqlite:" + directory.resolve("books.sqlite"));
        restart();
    }

    @Test
    void aGroupGoesToOneWorkerAtATimeAndInOrder() {
        send("a1", "a2", "b1", "a3");

        List<SQSMessage> first = queue.receive(1, Duration.ZERO);
        assertThat(bodies(first)).containsExactly("a1");
        assertThat(bodies(receive())).containsExactly("b1");
        queue.finish(first, Set.of());
        assertThat(bodies(receive())).containsExactly("a2", "a3");
    }

    @Test
    void aRepeatIsDroppedForFiveMinutes() {
        send("a1");
        queue.finish(receive(), Set.of());

        clock.advance(Duration.ofSeconds(299));
        send("a1");
        assertThat(receive()).isEmpty();
        clock.advance(Duration.ofSeconds(1));
        send("a1");
        assertThat(bodies(receive())).containsExactly("a1");
    }

    @Test
    void aFailedMessageHoldsUpItsGroupAndComesAgainWithItsCount() {
        send("a1");
        fail(receive());
        send("a2");

        assertThat(receive()).isEmpty();
        clock.advance(RETRY);
        assertThat(receive())
                .map(SQSMessage::getAttributes)
                .containsExactly(
                        Map.of("MessageGroupId", "a", "ApproximateReceiveCount", "2"),
                        Map.of("MessageGroupId", "a", "ApproximateReceiveCount", "1"));
    }

    @Test
    void whatWasWaitingOrBeingWorkedOnIsThereAfterARestart() throws SQLException {
        send("a1");
        queue.finish(receive(), Set.of());
        send("a2");
        receive();
        send("a3");

        restart();
        send("a4");

        assertThat(bodies(receive())).containsExactly("a2", "a3", "a4");
    }

    @Test
    void aDeadLetterFreesItsGroupSurvivesARestartAndCanBeRedriven() throws SQLException {
        send("a1");
        for (int time = 0; time < RECEIVES_BEFORE_DEAD; time++) {
            List<SQSMessage> batch = receive();
            assertThat(queue.count()).isZero();
            fail(batch);
            clock.advance(RETRY);
        }
        send("a2");
        assertThat(bodies(receive())).containsExactly("a2");

        restart();
        assertThat(queue.count()).isEqualTo(1);
        assertThat(queue.redriveSome()).isEqualTo(1);
        restart();

        assertThat(queue.count()).isZero();
        assertThat(bodies(receive())).containsExactly("a2", "a1");
    }

    @Test
    void aTableThatCannotBeWrittenLosesNothingAndMakesNoDeadLetters() throws SQLException {
        send("a1");
        List<SQSMessage> batch = receive();

        execute("PRAGMA query_only = ON");
        assertThatIllegalStateException().isThrownBy(() -> queue.finish(batch, Set.of()));
        assertThatIllegalStateException().isThrownBy(() -> send("b1"));
        for (int time = 0; time < RECEIVES_BEFORE_DEAD; time++) {
            clock.advance(RETRY);
            assertThatIllegalStateException().isThrownBy(this::receive);
        }
        execute("PRAGMA query_only = OFF");
        send("b1");

        assertThat(bodies(receive())).containsExactly("a1", "b1");
    }

    private void restart() throws SQLException {
        queue = new TableQueue(SqliteTable.on(connection), "orders", clock);
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private void send(String... bodies) {
        queue.send(Stream.of(bodies)
                .map(body -> new Envelope(body.substring(0, 1), body, body))
                .toList());
    }

    private List<SQSMessage> receive() {
        return queue.receive(10, Duration.ZERO);
    }

    private void fail(List<SQSMessage> batch) {
        queue.finish(batch, batch.stream().map(SQSMessage::getMessageId).collect(toSet()));
    }

    private static List<String> bodies(List<SQSMessage> batch) {
        return batch.stream().map(SQSMessage::getBody).toList();
    }
}
