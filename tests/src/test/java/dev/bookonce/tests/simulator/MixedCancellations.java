package dev.bookonce.tests.simulator;

import dev.bookonce.aws.DynamoTable;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/**
 * DynamoDB gives a cancelled transaction one reason for each row, so a failed condition can come beside a conflict or a
 * throttling that hides another. The real {@link DynamoTable} is left to make sense of those.
 */
final class MixedCancellations {
    private final Worker worker;
    /** Each shop's counters as this worker last read them; null if there were none. */
    private final Map<Key, Row> counters = new HashMap<>();
    /** Counters that the winning transaction has yet to reach, so that one more read finds them as they were. */
    private Key inFlight;

    MixedCancellations(Worker worker) {
        this.worker = worker;
    }

    Transacted asReported(List<Write> writes, Transacted.Refused refused) {
        if (writes.size() == 1) {
            return refused;
        }
        boolean contended = worker.suffers(Fault.REFUSED_AND_CONTENDED);
        if (!contended && !worker.suffers(Fault.REFUSED_AND_THROTTLED)) {
            remember(refused.failed(), refused.found());
            return refused;
        }
        List<Write> others = worker.shuffled(writes).stream()
                .filter(write -> refused.failed().stream().anyMatch(key -> !key.equals(write.key())))
                .toList();
        Write busy = others.stream().filter(this::followsOwnRead).findFirst().orElse(others.get(0));
        inFlight = contended && followsOwnRead(busy) ? busy.key() : null;
        List<String> codes = writes.stream()
                .map(write -> write.equals(busy)
                        ? (contended ? "TransactionConflict" : "ThrottlingError")
                        : (refused.failed().contains(write.key()) ? "ConditionalCheckFailed" : "None"))
                .toList();
        worker.note(() -> "cancelled with " + codes);
        return new DynamoTable(new Cancelling(codes), "simulated").transact(writes);
    }

    Map<Key, Row> asRead(Collection<Key> keys, Map<Key, Row> stored) {
        var rows = new HashMap<>(stored);
        if (inFlight != null && List.copyOf(keys).equals(List.of(inFlight))) {
            rows.compute(inFlight, (key, row) -> counters.get(key));
        }
        inFlight = null;
        remember(keys, rows);
        return rows;
    }

    private void remember(Collection<Key> keys, Map<Key, Row> rows) {
        keys.stream()
                .filter(key -> key.sort().equals(FeedHead.SORT_KEY))
                .forEach(key -> counters.put(key, rows.get(key)));
    }

    /** Whether it writes counters on the condition that they are as this worker last read them. */
    private boolean followsOwnRead(Write write) {
        Row read = counters.get(write.key());
        return counters.containsKey(write.key())
                && write.condition()
                        .equals(read == null ? new Condition.Absent() : new Condition.AtVersion(read.version()));
    }

    private record Cancelling(List<String> codes) implements DynamoDbClient {
        @Override
        public TransactWriteItemsResponse transactWriteItems(TransactWriteItemsRequest request) {
            throw TransactionCanceledException.builder()
                    .cancellationReasons(codes.stream()
                            .map(code -> CancellationReason.builder().code(code).build())
                            .toList())
                    .build();
        }

        @Override
        public String serviceName() {
            return SERVICE_NAME;
        }

        @Override
        public void close() {}
    }
}
