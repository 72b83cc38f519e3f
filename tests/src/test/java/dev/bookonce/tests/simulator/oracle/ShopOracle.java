package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.store.table.Key;
import dev.bookonce.store.table.Range;
import dev.bookonce.store.table.Row;
import dev.bookonce.store.table.Table;
import dev.bookonce.store.table.Write;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import dev.bookonce.tests.world.ShopBooks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Judges one shop's books. It reads the stored rows as plain JSON, and what is right comes from the practice shop's own
 * account, so it shares nothing with the bookkeeper.
 */
public final class ShopOracle {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final int MOST_ROWS = 1000;

    private final PracticeShop shop;
    private final Trigger trigger;
    private final Table table;
    private final Consumer<Supplier<String>> trace;
    private final Map<String, OrderOracle> orders = new LinkedHashMap<>();
    private final Documents documents = new Documents();
    private final Map<Key, String> feedRows = new HashMap<>();
    private final List<JsonNode> feed = new ArrayList<>();
    private final Set<String> entryIds = new HashSet<>();
    private String lastRead;

    public ShopOracle(PracticeShop shop, Trigger trigger, Table table, Consumer<Supplier<String>> trace) {
        this.shop = shop;
        this.trigger = trigger;
        this.table = table;
        this.trace = trace;
    }

    /** Runs an action in the shop, and notes what it made of the order. */
    public synchronized void watch(String orderId, Runnable action) {
        action.run();
        orders.computeIfAbsent(orderId, id -> new OrderOracle(id, trigger))
                .became(shop.order(orderId).state());
    }

    /** Checks a transaction that has just been made. */
    public synchronized void observe(List<Write> writes) {
        boolean grew = false;
        for (Write write : writes) {
            String partition = write.key().partition();
            String json = write instanceof Write.Put put ? put.row().json() : null;
            if (partition.endsWith("#feed")) {
                grew = true;
                if (!feedRows.getOrDefault(write.key(), json).equals(json)) {
                    throw new Violation(
                            Kind.ENTRY_CHANGED, "Entry " + write.key().sort() + " was overwritten.");
                }
            } else if (partition.endsWith("#held") && json != null) {
                orders.get(write.key().sort())
                        .checkHold(JSON.readTree(json).path("reason").asString());
            }
        }
        if (grew) {
            readOn();
        }
    }

    public synchronized int entries() {
        return feed.size();
    }

    public synchronized List<String> standingDocuments() {
        return documents.standing();
    }

    public synchronized void noteWasEdited(String number, String note) {
        documents.noteWasEdited(number, note);
    }

    public synchronized void buyerWasCorrected(String number, String company) {
        documents.buyerWasCorrected(number, company);
    }

    /** Throws unless the books equal the shop, and nothing is left to do. */
    public synchronized void checkAtRest() {
        orders.values().forEach(OrderOracle::checkAtRest);
        documents.checkAtRest(id -> orders.get(id).latest().contact());
        requireEqual(
                Kind.BOOKS_DIFFER,
                "The orders' statuses",
                Collections.nCopies(orders.size(), "booked"),
                values("orders")
                        .map(order -> order.at("/progress/standing/status").asString())
                        .toList());
        for (String list : List.of("waiting", "held")) {
            requireEqual(
                    Kind.BOOKS_DIFFER,
                    "The list of " + list + " orders",
                    List.of(),
                    values(list).toList());
        }
        checkBalances("reserved", OrderOracle::reserved);
        checkBalances("onHand", OrderOracle::onHand);
    }

    /** The receiver must have the feed exactly. The bus must have every entry, in any order and perhaps twice. */
    public synchronized void checkCopies(List<String> received, List<String> onBus) {
        requireEqual(Kind.RECEIVER_DIFFERS, "The receiver's count of entries", feed.size(), received.size());
        Set<String> busIds = onBus.stream()
                .map(JSON::readTree)
                .filter(entry -> entry.path("shop").asString().equals(shop.domain()))
                .map(entry -> entry.path("id").asString())
                .collect(toSet());
        for (int i = 0; i < feed.size(); i++) {
            requireEqual(Kind.RECEIVER_DIFFERS, "The receiver's entry", feed.get(i), JSON.readTree(received.get(i)));
        }
        requireEqual(Kind.RECEIVER_DIFFERS, "The entries on the bus", entryIds, busIds);
    }

    /** From the table and not from the writes, since real threads tell of their commits in any order. */
    private void readOn() {
        var moved = new LinkedHashSet<OrderOracle>();
        int from = feed.size();
        for (Row row : rows("feed", lastRead)) {
            lastRead = row.key().sort();
            feedRows.put(row.key(), row.json());
            feed.add(JSON.readTree(row.json()).path("entry"));
        }
        for (int index = from; index < feed.size(); index++) {
            JsonNode entry = feed.get(index);
            trace.accept(() -> "++ " + summary(entry));
            requireEqual(
                    Kind.NUMBER_OUT_OF_TURN,
                    "The next seq",
                    index + 1,
                    entry.path("seq").asInt());
            if (!entryIds.add(entry.path("id").asString())) {
                throw new Violation(Kind.BOOKED_TWICE, "Entry " + summary(entry) + " has the id of an earlier one.");
            }
            OrderOracle order = orders.get(entry.path("orderId").asString());
            add(index, order);
            if (entry.path("data").has("moves")) {
                moved.add(order);
            }
        }
        moved.forEach(OrderOracle::checkStock);
    }

    private void add(int index, OrderOracle order) {
        JsonNode entry = feed.get(index);
        switch (entry.path("type").asString()) {
            case "invoice.issued" -> issue(index, order, "INV", 1);
            case "credit_note.issued" -> issue(index, order, "CN", -1);
            case "document.updated" -> documents.update(entry);
            case "payment.recorded" -> order.addPayment(entry.path("data"));
            case "stock.moved" -> entry.at("/data/moves").forEach(order::addMove);
            default -> throw new Violation(Kind.INVENTED, "Entry " + summary(entry) + " is of no known type.");
        }
    }

    private void issue(int index, OrderOracle order, String prefix, int sign) {
        JsonNode data = feed.get(index).path("data");
        documents.issue(feed.get(index), prefix);
        order.addDocument(data, sign);
        boolean reversal = index + 1 < feed.size() && isReplacement(feed.get(index + 1));
        if (isReplacement(feed.get(index))) {
            documents.replace(
                    data.path("replaces").asString(),
                    feed.get(index - 1).at("/data/number").asString(),
                    data.path("number").asString());
        } else if (!reversal) {
            order.addSales(data, sign);
        }
    }

    private void checkBalances(String field, Function<OrderOracle, Map<String, Integer>> units) {
        var wanted = new TreeMap<String, Integer>();
        orders.values().forEach(order -> units.apply(order).forEach((sku, n) -> wanted.merge(sku, n, Integer::sum)));
        var found = new TreeMap<String, Integer>();
        values("stock")
                .forEach(row ->
                        found.put(row.path("sku").asString(), row.path(field).asInt()));
        Stream.of(wanted, found).forEach(balances -> balances.values().removeIf(n -> n == 0));
        requireEqual(Kind.BOOKS_DIFFER, "The shop's balance " + field, wanted, found);
    }

    private Stream<JsonNode> values(String list) {
        return rows(list, null).stream().map(row -> JSON.readTree(row.json()));
    }

    private List<Row> rows(String list, String after) {
        return table.query(new Range(shop.domain() + "#" + list, "", after, Range.Direction.ASCENDING, MOST_ROWS))
                .items();
    }

    private static boolean isReplacement(JsonNode entry) {
        return entry.path("type").asString().equals("invoice.issued")
                && entry.path("data").has("replaces");
    }

    private static String summary(JsonNode entry) {
        JsonNode data = entry.path("data");
        return ShopBooks.fields(entry, "seq", "type", "orderId") + ": "
                + ShopBooks.fields(data, "number", "total", "transactionId", "amount")
                + data.path("moves")
                        .valueStream()
                        .map(move -> ShopBooks.fields(move, "sku", "reserved", "onHand"))
                        .collect(joining(", "));
    }
}
