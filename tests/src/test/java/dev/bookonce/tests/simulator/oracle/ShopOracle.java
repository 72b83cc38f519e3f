package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.histories.Step;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.math.BigDecimal;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.Collection;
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
public final class ShopOracle implements Oracle {
    private static final JsonMapper JSON = JsonMapper.shared();

    public final Months months;

    private final PracticeShop shop;
    private final Timeline timeline;

    private final Consumer<Supplier<String>> trace;
    private final Map<String, OrderOracle> orders = new LinkedHashMap<>();
    private final Documents documents;
    private final Audits audits;
    private final FeedTail tail;
    private final List<JsonNode> feed;

    public ShopOracle(
            PracticeShop shop,
            InstantSource clock,
            ZoneId zone,
            Terms terms,
            Table table,
            Consumer<Supplier<String>> trace) {
        this.shop = shop;
        tail = new FeedTail(shop.domain(), table, trace);
        feed = tail.entries();
        this.trace = trace;
        timeline = new Timeline(clock.withZone(zone), terms);
        documents = new Documents(timeline);
        months = new Months(shop);
        audits = new Audits(orders, months);
    }

    @Override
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

        for (Write write : writes) {
            String partition = write.key().partition();
            String json = write instanceof Write.Put put ? put.row().json() : null;
            if (partition.endsWith("#orders") && json != null && json.contains("\"held\"")) {
                JSON.readTree(json)
                        .at("/progress/standing/holds")
                        .forEach(orders.get(write.key().sort())::checkHold);
            } else if (partition.endsWith("#audits") && json != null) {
                trace.accept(() -> "++ audit " + json);
                audits.add(JSON.readTree(json));
            }
        }
        readOn(writes);
    }

    @Override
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
    @Override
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
        tail.values("orders").forEach(row -> records.put(row.path("id").asString(), row));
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
                    tail.values(status)
                            .map(row -> row.path("orderId").asString())
                            .toList());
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
        requireEqual(Kind.RECEIVER_DIFFERS, "The entries on the bus", tail.ids(), busIds);
    }

    /** Stock is judged once the whole transaction is in. */
    private void readOn(List<Write> writes) {
        var moved = new LinkedHashSet<OrderOracle>();
        tail.readOn(writes, index -> {
            JsonNode entry = feed.get(index);
            months.add(entry);
            OrderOracle order = orders.get(entry.path("orderId").asString(""));
            add(index, order);
            if (entry.path("data").has("moves")) {
                moved.add(order);
            }
        });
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
                requireEqual(Kind.INVENTED, "The order of " + FeedTail.summary(entry), null, order);
            default -> throw new Violation(Kind.INVENTED, "Entry " + FeedTail.summary(entry) + " is of no known type.");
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
        tail.values("stock")
                .forEach(row ->
                        found.put(row.path("sku").asString(), row.path(field).asInt()));
        Stream.of(wanted, found).forEach(balances -> balances.values().removeIf(n -> n == 0));
        requireEqual(Kind.BOOKS_DIFFER, "The shop's balance " + field, wanted, found);
    }

    private static boolean isReplacement(JsonNode entry) {
        return entry.path("type").asString().endsWith(".issued")
                && entry.path("data").has("replaces");
    }
}
