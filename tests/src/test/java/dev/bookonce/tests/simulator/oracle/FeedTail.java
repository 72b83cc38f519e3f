package dev.bookonce.tests.simulator.oracle;

import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.world.ShopBooks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One shop's feed as far as it has been read, with what holds for any feed: entries come in turn, once, and never change. */
final class FeedTail {
    private static final int MOST_ROWS = 1000;

    private final String domain;
    private final Table table;
    private final Consumer<Supplier<String>> trace;
    private final Map<Key, String> rows = new HashMap<>();
    private final List<JsonNode> entries = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();
    private String lastRead;

    FeedTail(String domain, Table table, Consumer<Supplier<String>> trace) {
        this.domain = domain;
        this.table = table;
        this.trace = trace;
    }

    List<JsonNode> entries() {
        return Collections.unmodifiableList(entries);
    }

    Set<String> ids() {
        return Collections.unmodifiableSet(ids);
    }

    /** Reads what a transaction has added, and gives the place of each new entry to the judge. */
    void readOn(List<Write> writes, IntConsumer judge) {
        List<Write> added = writes.stream()
                .filter(write -> write.key().partition().endsWith("#feed"))
                .toList();
        added.forEach(this::requireUnchanged);
        if (added.isEmpty()) {
            return;
        }
        int from = entries.size();
        // From the table and not from the writes, since real threads tell of their commits in any order.
        for (Row row : rows("feed", lastRead)) {
            lastRead = row.key().sort();
            rows.put(row.key(), row.json());
            entries.add(JsonMapper.shared().readTree(row.json()).path("entry"));
        }
        for (int index = from; index < entries.size(); index++) {
            JsonNode entry = entries.get(index);
            trace.accept(() -> "++ " + summary(entry));
            Violation.requireEqual(
                    Violation.Kind.NUMBER_OUT_OF_TURN,
                    "The next seq",
                    index + 1,
                    entry.path("seq").asInt());
            if (!ids.add(entry.path("id").asString())) {
                throw new Violation(
                        Violation.Kind.BOOKED_TWICE, "Entry " + summary(entry) + " has the id of an earlier one.");
            }
            judge.accept(index);
        }
    }

    /** The rows of another of the shop's lists, such as {@code orders}. */
    Stream<JsonNode> values(String list) {
        return rows(list, null).stream().map(row -> JsonMapper.shared().readTree(row.json()));
    }

    static String summary(JsonNode entry) {
        JsonNode data = entry.path("data");
        return ShopBooks.fields(entry, "seq", "type", "orderId") + ": "
                + ShopBooks.fields(
                        data, "number", "date", "total", "transactionId", "payoutId", "amount", "closedThrough")
                + data.path("moves")
                        .valueStream()
                        .map(move -> ShopBooks.fields(move, "sku", "reserved", "onHand"))
                        .collect(Collectors.joining(", "));
    }

    private void requireUnchanged(Write write) {
        String json = write instanceof Write.Put put ? put.row().json() : null;
        if (!Objects.equals(rows.getOrDefault(write.key(), json), json)) {
            throw new Violation(
                    Violation.Kind.ENTRY_CHANGED, "Entry " + write.key().sort() + " was overwritten.");
        }
    }

    private List<Row> rows(String list, String after) {
        return table.query(new Range(domain + "#" + list, "", after, Range.Direction.ASCENDING, MOST_ROWS))
                .items();
    }
}
