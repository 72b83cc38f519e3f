package dev.bookonce.local.restore;

import static java.util.Objects.requireNonNull;

import dev.bookonce.aws.DynamoTable;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Waiter;
import dev.bookonce.table.Key;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

/** Makes one DynamoDB table hold what another does, item for item. It reads neither's contents, and can be run again. */
record TableCopy(DynamoDbClient client, String from, String to, Predicate<Key> kept) {
    private static final int WRITES_AT_ONCE = 25;
    private static final int KEYS_AT_ONCE = 100;
    private static final int MOST_TRIES = 30;
    private static final Backoff THROTTLED = new Backoff(Duration.ofMillis(50), Duration.ofSeconds(5));

    /** Returns how many rows it copied, and reports the count as it goes. */
    long run(LongConsumer copiedSoFar) {
        long copied = 0;
        for (ScanResponse page :
                client.scanPaginator(scan -> scan.tableName(from).consistentRead(true))) {
            write(page.items().stream()
                    .filter(item -> !kept.test(keyOf(item)))
                    .map(item -> WriteRequest.builder()
                            .putRequest(put -> put.item(item))
                            .build())
                    .toList());
            copied += page.count();
            copiedSoFar.accept(copied);
        }
        removeTheRest();
        return copied;
    }

    private void removeTheRest() {
        var source = new DynamoTable(client, from);
        for (ScanResponse page : client.scanPaginator(scan -> scan.tableName(to)
                .consistentRead(true)
                .projectionExpression("pk, sk")
                .limit(KEYS_AT_ONCE))) {
            Set<Key> inBoth = source.get(
                            page.items().stream().map(TableCopy::keyOf).toList())
                    .keySet();
            write(page.items().stream()
                    .filter(key -> !inBoth.contains(keyOf(key)) && !kept.test(keyOf(key)))
                    .map(key -> WriteRequest.builder()
                            .deleteRequest(delete -> delete.key(key))
                            .build())
                    .toList());
        }
    }

    private void write(List<WriteRequest> all) {
        for (int first = 0; first < all.size(); first += WRITES_AT_ONCE) {
            Map<String, List<WriteRequest>> left =
                    Map.of(to, all.subList(first, Math.min(all.size(), first + WRITES_AT_ONCE)));
            for (int tried = 0; !left.isEmpty(); tried++) {
                if (tried == MOST_TRIES) {
                    throw new Trouble("DynamoDB keeps throttling the copy. Run the command again.");
                }
                if (tried > 0) {
                    Waiter.REAL.backOff(tried, THROTTLED);
                }
                left = client.batchWriteItem(BatchWriteItemRequest.builder()
                                .requestItems(left)
                                .build())
                        .unprocessedItems();
            }
        }
    }

    private static Key keyOf(Map<String, AttributeValue> item) {
        return new Key(
                requireNonNull(item.get("pk")).s(),
                requireNonNull(item.get("sk")).s());
    }
}
