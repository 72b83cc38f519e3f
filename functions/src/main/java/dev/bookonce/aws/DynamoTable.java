package dev.bookonce.aws;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static software.amazon.awssdk.services.dynamodb.model.ReturnValuesOnConditionCheckFailure.ALL_OLD;

import dev.bookonce.contract.api.Page;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Lists;
import dev.bookonce.support.Waiter;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;
import software.amazon.awssdk.services.dynamodb.model.TransactionConflictException;

/** The {@link Table} on DynamoDB. */
public record DynamoTable(DynamoDbClient client, String name) implements Table {
    private static final int KEYS_PER_GET = 100;
    private static final int MOST_GET_ROUNDS = 10;
    private static final Backoff THROTTLED = new Backoff(Duration.ofMillis(20), Duration.ofSeconds(1));
    private static final Set<String> TRY_AGAIN =
            Set.of("TransactionConflict", "ThrottlingError", "ProvisionedThroughputExceeded");

    @Override
    public Map<Key, Row> get(Collection<Key> keys) {
        List<Map<String, AttributeValue>> wanted = keys.stream()
                .filter(DynamoItems::canExist)
                .distinct()
                .map(DynamoItems::key)
                .toList();
        var rows = new HashMap<Key, Row>();
        Lists.chunks(wanted, KEYS_PER_GET).forEach(some -> getInto(rows, some));
        return rows;
    }

    @Override
    public Page<Row> query(Range range) {
        var values = new HashMap<>(Map.of(":partition", AttributeValue.fromS(range.partition())));
        if (!range.prefix().isEmpty()) {
            values.put(":prefix", AttributeValue.fromS(range.prefix()));
        }
        String condition = "pk = :partition" + (range.prefix().isEmpty() ? "" : " AND begins_with(sk, :prefix)");
        var start = range.after() == null ? null : DynamoItems.key(new Key(range.partition(), range.after()));
        QueryResponse response = client.query(query -> query.tableName(name)
                .consistentRead(true)
                .keyConditionExpression(condition)
                .expressionAttributeValues(values)
                .exclusiveStartKey(start)
                .scanIndexForward(range.direction() == Range.Direction.ASCENDING)
                .limit(range.limit()));
        String next = response.lastEvaluatedKey().isEmpty()
                ? null
                : DynamoItems.keyOf(response.lastEvaluatedKey()).sort();
        return new Page<>(response.items().stream().map(DynamoItems::row).toList(), next);
    }

    @Override
    public Transacted transact(List<Write> writes) {
        try {
            if (writes.size() == 1) {
                writeAlone(writes.get(0));
            } else {
                client.transactWriteItems(request ->
                        request.transactItems(writes.stream().map(this::action).toList()));
            }
            return new Transacted.Done();
        } catch (ConditionalCheckFailedException e) {
            return new Transacted.Refused(Set.of(writes.get(0).key()), found(Stream.of(e.item())));
        } catch (TransactionConflictException e) {
            return new Transacted.Contended();
        } catch (TransactionCanceledException e) {
            return explain(e, writes);
        }
    }

    /** Asks again for the keys that DynamoDB left unprocessed, so that their rows are not taken to be missing. */
    private void getInto(Map<Key, Row> rows, List<Map<String, AttributeValue>> keys) {
        var unread = Map.of(
                name,
                KeysAndAttributes.builder().keys(keys).consistentRead(true).build());
        for (int round = 1; round <= MOST_GET_ROUNDS; round++) {
            var asked = unread;
            var response = client.batchGetItem(request -> request.requestItems(asked));
            response.responses().getOrDefault(name, List.of()).stream()
                    .map(DynamoItems::row)
                    .forEach(row -> rows.put(row.key(), row));
            unread = response.unprocessedKeys();
            if (unread.isEmpty()) {
                return;
            }
            Waiter.REAL.backOff(round, THROTTLED);
        }
        throw SdkClientException.create("DynamoDB kept leaving keys unread");
    }

    /** One write is atomic by itself, at half the price of a transaction. */
    private void writeAlone(Write write) {
        var condition = DynamoItems.expression(write.condition());
        if (write instanceof Write.Put put) {
            client.putItem(request -> request.tableName(name)
                    .item(DynamoItems.item(put.row()))
                    .conditionExpression(condition.text())
                    .expressionAttributeValues(condition.values())
                    .returnValuesOnConditionCheckFailure(ALL_OLD));
        } else {
            client.deleteItem(request -> request.tableName(name)
                    .key(DynamoItems.key(write.key()))
                    .conditionExpression(condition.text())
                    .expressionAttributeValues(condition.values())
                    .returnValuesOnConditionCheckFailure(ALL_OLD));
        }
    }

    private TransactWriteItem action(Write write) {
        var condition = DynamoItems.expression(write.condition());
        var action = TransactWriteItem.builder();
        if (write instanceof Write.Put put) {
            action.put(item -> item.tableName(name)
                    .item(DynamoItems.item(put.row()))
                    .conditionExpression(condition.text())
                    .expressionAttributeValues(condition.values())
                    .returnValuesOnConditionCheckFailure(ALL_OLD));
        } else {
            action.delete(item -> item.tableName(name)
                    .key(DynamoItems.key(write.key()))
                    .conditionExpression(condition.text())
                    .expressionAttributeValues(condition.values())
                    .returnValuesOnConditionCheckFailure(ALL_OLD));
        }
        return action.build();
    }

    /**
     * The reasons come in the order of the writes. A busy or throttled row has not had its condition tested, so if there is
     * such a row, the list of failed conditions is incomplete and is not reported.
     */
    private static Transacted explain(TransactionCanceledException cancelled, List<Write> writes) {
        List<String> codes = cancelled.cancellationReasons().stream()
                .map(reason -> String.valueOf(reason.code()))
                .toList();
        if (codes.stream().anyMatch(TRY_AGAIN::contains)) {
            return new Transacted.Contended();
        }
        Set<Key> failed = IntStream.range(0, codes.size())
                .filter(i -> codes.get(i).equals("ConditionalCheckFailed"))
                .mapToObj(i -> writes.get(i).key())
                .collect(toSet());
        if (failed.isEmpty()) {
            throw cancelled;
        }
        return new Transacted.Refused(
                failed, found(cancelled.cancellationReasons().stream().map(CancellationReason::item)));
    }

    /** DynamoDB returns an empty item where a condition held, or where the row does not exist. */
    private static Map<Key, Row> found(Stream<Map<String, AttributeValue>> items) {
        return items.filter(item -> !item.isEmpty()).map(DynamoItems::row).collect(toMap(Row::key, row -> row));
    }
}
