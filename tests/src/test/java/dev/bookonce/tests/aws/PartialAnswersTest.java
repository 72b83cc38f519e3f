package dev.bookonce.tests.aws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.aws.AwsClients;
import dev.bookonce.aws.DynamoTable;
import dev.bookonce.aws.EventBridgeBus;
import dev.bookonce.queue.Bus;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** Answers that AWS gives under load and moto never does, through the SDK. */
class PartialAnswersTest {
    private static final Cell<String> A = new Cell<>(new Key("p", "a"), String.class);
    private static final Cell<String> B = new Cell<>(new Key("p", "b"), String.class);

    private final Queue<String> answers = new ConcurrentLinkedQueue<>();
    private Loopback aws;
    private Table table;

    @BeforeEach
    void start() throws IOException {
        aws = new Loopback(exchange -> {
            exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
            String answer = answers.remove();
            Loopback.reply(exchange, answer.contains("__type") ? 400 : 200, answer.getBytes(UTF_8));
        });
        table = new DynamoTable(AwsClients.at(aws.url()).dynamoDb(), "books");
    }

    @AfterEach
    void stop() {
        aws.close();
    }

    @Test
    @DisplayName("An entry that fails inside a 200 is handed back")
    void aFailedEventIsHandedBack() {
        var events = List.of(new Bus.Event("a", "{}"), new Bus.Event("b", "{}"), new Bus.Event("c", "{}"));
        answers.add("""
                {"FailedEntryCount": 1, "Entries": [{"EventId": "1"}, {"ErrorCode": "InternalFailure"}, {"EventId": "3"}]}""");

        assertThat(new EventBridgeBus(AwsClients.at(aws.url()).eventBridge(), "bus").put(events))
                .containsExactly(events.get(1));
    }

    @Test
    void aKeyLeftUnreadIsNotTakenForAMissingRow() {
        answers.add("""
                {"UnprocessedKeys": {"books": {"Keys": [{"pk": {"S": "p"}, "sk": {"S": "a"}}]}}}""");
        answers.add("""
                {"Responses": {"books": [
                  {"pk": {"S": "p"}, "sk": {"S": "a"}, "ver": {"N": "1"}, "fmt": {"N": "1"}, "body": {"S": "\\"here\\""}}]}}""");

        assertThat(A.value(table)).contains("here");
    }

    @Test
    @Tag("slow")
    void aKeyThatStaysUnreadIsAFailureOfAwsAndNotADamagedRow() {
        answers.addAll(Collections.nCopies(10, """
                {"UnprocessedKeys": {"books": {"Keys": [{"pk": {"S": "p"}, "sk": {"S": "a"}}]}}}"""));

        assertThatThrownBy(() -> A.value(table)).isInstanceOf(SdkException.class);
    }

    @Test
    void aConflictIsNotAFailedCondition() {
        answers.add("{\"__type\": \"TransactionConflictException\"}");
        assertThat(table.transact(List.of(A.create("alone")))).isEqualTo(new Transacted.Contended());

        assertThat(cancelled("None", "TransactionConflict")).isEqualTo(new Transacted.Contended());
        assertThat(cancelled("None", "ConditionalCheckFailed"))
                .isEqualTo(new Transacted.Refused(Set.of(B.key()), Map.of()));
        assertThatThrownBy(() -> cancelled("None", "ValidationError")).isInstanceOf(TransactionCanceledException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TransactionConflict", "ThrottlingError", "ProvisionedThroughputExceeded"})
    void aFailedConditionBesideARowThatWasNotTriedIsContention(String reason) {
        assertThat(cancelled("ConditionalCheckFailed", reason)).isEqualTo(new Transacted.Contended());
        assertThat(cancelled(reason, "ConditionalCheckFailed")).isEqualTo(new Transacted.Contended());
    }

    @Test
    void aWriteThatMeetsAPassingTransactionIsMadeAfterIt() {
        cancel("ConditionalCheckFailed", "TransactionConflict");
        answers.add("{}");

        assertThat(table.tryWrite(A.create("a"), B.create("b"))).isTrue();
    }

    private Transacted cancelled(String first, String second) {
        cancel(first, second);
        return table.transact(List.of(A.create("a"), B.create("b")));
    }

    private void cancel(String first, String second) {
        answers.add("""
                {"__type": "TransactionCanceledException", "CancellationReasons": [{"Code": "%s"}, {"Code": "%s"}]}""".formatted(first, second));
    }
}
