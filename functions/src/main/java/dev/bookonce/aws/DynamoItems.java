package dev.bookonce.aws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bookonce.runtime.Gzip;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** How a {@link Row} and a {@link Condition} are spelt in DynamoDB. */
final class DynamoItems {
    private static final int LONGEST_PARTITION_KEY = 2048;
    private static final int LONGEST_SORT_KEY = 1024;

    private DynamoItems() {}

    /** A condition's expression and values; null where DynamoDB wants them left out. */
    record Expression(@Nullable String text, @Nullable Map<String, AttributeValue> values) {}

    static Expression expression(Condition condition) {
        if (condition instanceof Condition.AtVersion at) {
            return new Expression("ver = :version", Map.of(":version", number(at.version())));
        }
        return new Expression(condition instanceof Condition.Absent ? "attribute_not_exists(pk)" : null, null);
    }

    /** Whether DynamoDB accepts the key. It refuses even to read an empty or overlong key, which a mistyped URL can produce. */
    static boolean canExist(Key key) {
        return !key.sort().isEmpty()
                && key.sort().getBytes(UTF_8).length <= LONGEST_SORT_KEY
                && key.partition().getBytes(UTF_8).length <= LONGEST_PARTITION_KEY;
    }

    static Map<String, AttributeValue> key(Key key) {
        return Map.of("pk", AttributeValue.fromS(key.partition()), "sk", AttributeValue.fromS(key.sort()));
    }

    static Map<String, AttributeValue> item(Row row) {
        var item = new HashMap<>(key(row.key()));
        item.put("ver", number(row.version()));
        item.put("fmt", number(row.format()));
        Optional<SdkBytes> packed = row.packed().map(SdkBytes::fromByteArrayUnsafe);
        item.put("body", packed.map(AttributeValue::fromB).orElse(AttributeValue.fromS(row.json())));
        if (row.expires() != null) {
            item.put("expires", number(row.expires().getEpochSecond()));
        }
        return item;
    }

    static Row row(Map<String, AttributeValue> item) {
        AttributeValue body = attribute(item, "body");
        AttributeValue expires = item.get("expires");
        return new Row(
                keyOf(item),
                Long.parseLong(attribute(item, "ver").n()),
                Integer.parseInt(attribute(item, "fmt").n()),
                body.b() == null ? body.s() : new String(Gzip.unpack(body.b().asByteArrayUnsafe()), UTF_8),
                expires == null ? null : Instant.ofEpochSecond(Long.parseLong(expires.n())));
    }

    static Key keyOf(Map<String, AttributeValue> item) {
        return new Key(attribute(item, "pk").s(), attribute(item, "sk").s());
    }

    private static AttributeValue attribute(Map<String, AttributeValue> item, String name) {
        return requireNonNull(item.get(name), () -> "A row has no " + name);
    }

    private static AttributeValue number(long value) {
        return AttributeValue.fromN(Long.toString(value));
    }
}
