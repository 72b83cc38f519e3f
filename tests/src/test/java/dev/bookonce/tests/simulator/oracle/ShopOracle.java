package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.histories.Step;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import dev.bookonce.tests.world.ShopBooks;
import java.math.BigDecimal;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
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

    public final Months months;

    private final PracticeShop shop;
    private final Timeline timeline;
    private final Table table;
    private final Consumer<Supplier<String>> trace;
    private final Map<String, OrderOracle> orders = new LinkedHashMap<>();
    private final Documents documents;
    private final Audits audits;
    private final Map<Key, String> feedRows = new HashMap<>();
    private final List<JsonNode> feed = new ArrayList<>();
    private final Set<String> entryIds = new HashSet<>();
    private String lastRead;

    public ShopOracle(
            PracticeShop shop,
            InstantSource clock,
            ZoneId zone,
            Terms terms,
            Table table,
            Consumer<Supplier<String>> trace) {
        this.shop = shop;
        this.table = table;
        this.trace = trace;
        timeline = new Timeline(clock.withZone(zone), terms);
        documents = new Documents(timeline);
        months = new Months(shop);
        audits = new Audits(orders, months);
    }

    /** Takes a step in the shop, and notes what it made of the order. */
    public synchronized void watch(String orderId, Step step) {
        step.applyTo(shop);
        OrderState state = shop.order(orderId).state();
        orders.computeIfAbsent(orderId, id -> new OrderOracle(state, timeline))
                .facts
                .became(state, step.kind());
    }

    /** All that has happened until now is the opening position. */
    public synchronized void cutOver() {
        orders.values().forEach(order -> order.facts.cutOver());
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
            } else if (partition.endsWith("#orders") && json != null && json.contains("\"held\"")) {
                JSON.readTree(json)
                        .at("/progress/standing/holds")
                        .forEach(orders.get(write.key().sort())::checkHold);
            } else if (partition.endsWith("#audits") && json != null) {
                trace.accept(() -> "++ audit " + json);
                audits.add(JSON.readTree(json));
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

    /** Returns what the person first made of this kind of hold on the order. */
    public synchronized Choice choose(String orderId, JsonNode hold, Choice ifNew) {
        return orders.get(orderId).choose(hold.required("kind").asString(), ifNew);
    }

    /** While the request is on its way, either the old terms or the new may apply. */
    public void changeTerms(Terms terms, Runnable request) {
        synchronized (this) {
            timeline.request(terms);
        }
        request.run();
        synchronized (this) {
            timeline.confirm();
        }
    }

    /** Throws unless the last audit, made at rest, could not check exactly these orders. */
    public synchronized void checkAuditMissed(Collection<String> unreadable) {
        audits.checkUnchecked(unreadable);
    }

    /** Throws unless the last audit, made at rest, checked every order and has the faults that there are. */
    public synchronized void checkAuditComplete() {
        audits.checkUnchecked(List.of());
        audits.checkFaults();
    }

    /** Throws while a deleted order reserves stock. */
    public synchronized void checkDeletions() {
        orders.forEach((id, order) -> {
            if (order.facts.isDeleted()) {
                requireEqual(
                        Kind.BOOKS_DIFFER, "What deleted order " + id + " reserves", Map.of(), order.stock.reserved());
            }
        });
    }

    /** Throws unless the books equal the shop, and nothing is left to do but the holds that a person has left. */
    public synchronized void checkAtRest() {
        var records = new TreeMap<String, JsonNode>();
        values("orders").forEach(row -> records.put(row.path("id").asString(), row));
        orders.forEach((id, order) -> order.checkAtRest(records.getOrDefault(id, JSON.missingNode())));
        documents.checkAtRest(id -> orders.get(id).facts);
        for (String status : List.of("waiting", "held")) {
            requireEqual(
                    Kind.BOOKS_DIFFER,
                    "The list of " + status + " orders",
                    records.keySet().stream()
                            .filter(id -> records.get(id)
                                    .at("/progress/standing/status")
                                    .asString()
                                    .equals(status))
                            .toList(),
                    values(status).map(row -> row.path("orderId").asString()).toList());
        }
        checkBalances("reserved", OrderStock::reserved);
        checkBalances("onHand", OrderStock::onHand);
        months.checkAtRest();
    }

    /** @param report of all time, read at rest */
    public synchronized void checkAdjustmentTax(JsonNode report) {
        for (JsonNode inCurrency : report.path("currencies")) {
            String currency = inCurrency.path("currency").asString();
            requireEqual(
                    Kind.BOOKS_DIFFER,
                    "The report's adjustmentTax in " + currency,
                    orders.values().stream()
                            .filter(order ->
                                    order.facts.latest().pricing().currency().equals(currency))
                            .map(order -> order.documents.adjustmentTax())
                            .reduce(BigDecimal.ZERO, BigDecimal::add),
                    Fields.amount(inCurrency, "adjustmentTax"));
        }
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
            months.add(entry);
            OrderOracle order = orders.get(entry.path("orderId").asString(""));
            add(index, order);
            if (entry.path("data").has("moves")) {
                moved.add(order);
            }
        }
        moved.forEach(order -> order.stock.check());
    }

    private void add(int index, OrderOracle order) {
        JsonNode entry = feed.get(index);
        switch (entry.path("type").asString()) {
            case "invoice.issued", "credit_note.issued" -> issue(index, order);
            case "document.updated" -> documents.update(entry);
            case "payment.recorded" -> order.addPayment(entry.path("data"));
            case "stock.moved" -> order.stock.add(entry.path("data"));
            case "payout.recorded", "payout.reversed", "period.closed", "period.reopened" ->
                requireEqual(Kind.INVENTED, "The order of " + summary(entry), null, order);
            default -> throw new Violation(Kind.INVENTED, "Entry " + summary(entry) + " is of no known type.");
        }
    }

    /** A document that is made out anew comes straight after the reversal of the old one. */
    private void issue(int index, OrderOracle order) {
        JsonNode entry = feed.get(index);
        documents.issue(entry);
        if (isReplacement(entry)) {
            documents.replace(feed.get(index - 1), entry);
        } else if (index + 1 == feed.size() || !isReplacement(feed.get(index + 1))) {
            order.documents.add(entry.path("data"), Documents.isInvoice(entry) ? 1 : -1);
        }
    }

    private void checkBalances(String field, Function<OrderStock, Map<String, Integer>> units) {
        var wanted = new TreeMap<String, Integer>();
        orders.values()
                .forEach(order -> units.apply(order.stock).forEach((sku, n) -> wanted.merge(sku, n, Integer::sum)));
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
        return entry.path("type").asString().endsWith(".issued")
                && entry.path("data").has("replaces");
    }

    private static String summary(JsonNode entry) {
        JsonNode data = entry.path("data");
        return ShopBooks.fields(entry, "seq", "type", "orderId") + ": "
                + ShopBooks.fields(
                        data, "number", "date", "total", "transactionId", "payoutId", "amount", "closedThrough")
                + data.path("moves")
                        .valueStream()
                        .map(move -> ShopBooks.fields(move, "sku", "reserved", "onHand"))
                        .collect(joining(", "));
    }
}
