package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.histories.Step;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Judges the books of a shop that overwrites its orders. It knows only each order's true totals, and nothing of how BookOnce derives a ledger. */
public final class TotalsOracle implements Oracle {
    private final PracticeShop shop;
    private final Trigger invoiceOn;
    private final FeedTail tail;
    private final Map<String, OrderTotals> orders = new TreeMap<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private boolean vouchersAreOneSum;

    public TotalsOracle(PracticeShop shop, Trigger invoiceOn, Table table, Consumer<Supplier<String>> trace) {
        this.shop = shop;
        this.invoiceOn = invoiceOn;
        tail = new FeedTail(shop.domain(), table, trace);
    }

    @Override
    public synchronized void watch(String orderId, Step step) {
        step.applyTo(shop);
        // A step on one order of a cart can change the others too.
        for (OrderState truth : shop.truths()) {
            OrderTotals order = orders.computeIfAbsent(truth.id(), id -> new OrderTotals());
            if (vouchersAreOneSum) {
                order.spreadsItsVoucherAnew(truth);
            }
            order.became(truth, truth.id().equals(orderId) ? step.kind() : Step.Kind.ORDINARY);
        }
        if (step.kind() == Step.Kind.DECLINED_CARD) {
            orders.get(orderId).wasUnsold();
        }
    }

    @Override
    public synchronized boolean allows(String orderId, Step step) {
        return step.kind() != Step.Kind.EDIT_AFTER_PAYMENT
                || orders.get(orderId).hasBookedPayment();
    }

    @Override
    public synchronized int entries() {
        return tail.entries().size();
    }

    /** For a shop that does not say which lines a discount is on. */
    public synchronized void takeVouchersAsOneSum() {
        vouchersAreOneSum = true;
    }

    /** The orders that are neither deleted nor in the trash. */
    public synchronized List<String> lastingOrders() {
        return orders.keySet().stream().filter(id -> !orders.get(id).isGone()).toList();
    }

    /** Checks a transaction that has just been made. */
    public synchronized void observe(List<Write> writes) {
        tail.readOn(writes, index -> add(tail.entries().get(index)));
    }

    /** Whether the hold is about a refund that the merchant has really deleted. */
    public synchronized boolean isAboutDeletedRefund(String orderId, JsonNode hold) {
        return orders.get(orderId)
                .deletedRefund()
                .filter(refund -> hold.path("key").asString().contains(refund.id()))
                .isPresent();
    }

    @Override
    public synchronized void checkDeletions() {
        orders.values().forEach(OrderTotals::checkDeletions);
    }

    /** An order whose deleted refund has not been found yet is left to {@link #checkDeletions}. */
    public synchronized void checkAtRest() {
        Map<String, String> statuses = tail.values("orders")
                .collect(Collectors.toMap(
                        row -> row.path("id").asString(),
                        row -> row.at("/progress/standing/status").asString("")));
        orders.forEach((id, order) -> {
            if (!order.awaitsAnAudit()) {
                order.checkAtRest(invoiceOn, statuses.getOrDefault(id, ""));
            }
        });
    }

    /** @param stock as {@code /v1} shows it */
    public synchronized void checkStockBalances(JsonNode stock) {
        checkBalances(stock, "reserved", order -> order.reserved);
        checkBalances(stock, "onHand", order -> order.onHand);
    }

    /** @param harmless the kinds of finding that it may have. An order that it defers keeps what was at fault while it was held */
    public synchronized void checkAudit(JsonNode report, Set<String> harmless) {
        var judged = new ArrayList<>(lastingOrders());
        report.required("findings")
                .valueStream()
                .filter(finding -> harmless.contains("deferred")
                        && finding.path("kind").asString().equals("deferred"))
                .forEach(finding -> judged.remove(finding.path("orderId").asString()));
        for (JsonNode finding : report.required("findings")) {
            if (!harmless.contains(finding.path("kind").asString())
                    && judged.contains(finding.path("orderId").asString())) {
                throw new Violation(Kind.AUDIT_WRONG, "The audit finds fault with books that are right: " + finding);
            }
        }
    }

    private void add(JsonNode entry) {
        OrderTotals order = orders.get(entry.path("orderId").asString(""));
        if (order == null) {
            throw new Violation(Kind.INVENTED, "Entry " + FeedTail.summary(entry) + " is of no order.");
        }
        if (entry.path("type").asString().endsWith(".issued")) {
            String prefix = Documents.isInvoice(entry) ? "INV-" : "CN-";
            String next = String.format(Locale.ROOT, "%s%06d", prefix, lastNumbers.merge(prefix, 1, Integer::sum));
            requireEqual(
                    Kind.NUMBER_OUT_OF_TURN,
                    "The next number",
                    next,
                    entry.at("/data/number").asString());
        }
        order.add(entry);
    }

    private void checkBalances(JsonNode stock, String field, Function<OrderTotals, Map<String, Integer>> units) {
        var moved = new TreeMap<String, Integer>();
        orders.values()
                .forEach(order -> units.apply(order).forEach((sku, count) -> OrderTotals.count(moved, sku, count)));
        var shown = new TreeMap<String, Integer>();
        stock.path("items")
                .forEach(item -> OrderTotals.count(
                        shown, item.path("sku").asString(), item.path(field).asInt()));
        requireEqual(Kind.BOOKS_DIFFER, "The shop's balance " + field, moved, shown);
    }
}
