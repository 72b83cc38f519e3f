package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Fulfillment;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One order: every state that it has had in the shop, beside the sums of its feed entries. */
final class OrderOracle {
    private final String name;
    private final Trigger trigger;
    private final List<OrderState> states = new ArrayList<>();
    private final Set<String> booked = new HashSet<>();
    private final Map<String, Integer> reserved = new TreeMap<>();
    private final Map<String, Integer> onHand = new TreeMap<>();
    private BigDecimal total = BigDecimal.ZERO;
    private BigDecimal tax = BigDecimal.ZERO;
    private boolean invoiced;
    /** The earliest time that the booked stock can be from. */
    private Instant stockAsOf = Instant.MIN;

    OrderOracle(String id, Trigger trigger) {
        name = "order " + id;
        this.trigger = trigger;
    }

    void became(OrderState state) {
        states.add(state);
    }

    OrderState latest() {
        return states.get(states.size() - 1);
    }

    Map<String, Integer> reserved() {
        return reserved;
    }

    Map<String, Integer> onHand() {
        return onHand;
    }

    /** @param sign 1 for an invoice, -1 for a credit note */
    void addDocument(JsonNode document, int sign) {
        invoiced = true;
        total = total.add(signed(document.path("total"), sign));
        tax = tax.add(signed(document.path("tax"), sign));
        if (!latest().account().isDue(trigger) && !isDuenessUnknowable()) {
            throw new Violation(Kind.INVENTED, name + " has a document before it is due.");
        }
    }

    /** For a document that is not the reversal or the replacement of another, which repeat its sales by design. */
    void addSales(JsonNode document, int sign) {
        Map<String, Sale> sales = latest().agreements().stream()
                .flatMap(agreement -> agreement.sales().stream())
                .collect(toMap(Sale::id, sale -> sale));
        if (document.has("refundId")) {
            once("refund " + document.path("refundId").asString());
        }
        BigDecimal lines = BigDecimal.ZERO;
        for (JsonNode line : document.path("lines")) {
            BigDecimal sold = BigDecimal.ZERO;
            for (JsonNode typedId : line.path("saleIds")) {
                String id = typedId.asString().substring(typedId.asString().indexOf('/') + 1);
                once("sale " + id);
                sold = sold.add(known(Optional.ofNullable(sales.get(id)), "sale " + id)
                        .charge()
                        .total());
            }
            // Of an adjustment, the part that pays out an earlier credit is rightly left off.
            if (!line.path("kind").asString().equals("adjustment")) {
                requireEqual(Kind.INVENTED, "A line of " + name, sold, signed(line.path("total"), sign));
            }
            lines = lines.add(signed(line.path("total"), 1));
        }
        requireEqual(Kind.INVENTED, "A document of " + name, lines, signed(document.path("total"), 1));
    }

    void addPayment(JsonNode payment) {
        String id = payment.path("transactionId").asString();
        once("transaction " + id);
        Transaction moved = known(
                latest().account().movements().stream()
                        .filter(each -> each.id().equals(id))
                        .findFirst(),
                "successful transaction " + id);
        String what = "Transaction " + id + " of " + name;
        requireEqual(Kind.INVENTED, what, moved.amount(), signed(payment.path("amount"), 1));
        requireEqual(
                Kind.INVENTED,
                what,
                moved.isPayment() ? "payment" : "refund",
                payment.path("kind").asString());
    }

    void addMove(JsonNode move) {
        String sku = move.path("sku").asString();
        reserved.merge(sku, move.path("reserved").asInt(), Integer::sum);
        onHand.merge(sku, move.path("onHand").asInt(), Integer::sum);
        Stream.of(reserved, onHand).forEach(units -> units.remove(sku, 0));
    }

    /** A move has no key that could repeat. But one made twice leaves a position that the order never had. */
    void checkStock() {
        stockAsOf = states.stream()
                .filter(state -> !state.updatedAt().isBefore(stockAsOf))
                .filter(state -> state.account().reserved().equals(reserved)
                        && state.account().onHand().equals(onHand))
                .findFirst()
                .orElseThrow(() -> new Violation(
                        Kind.WENT_BACK,
                        name + " is booked as " + reserved + " reserved and " + onHand
                                + " on hand, which it has not been since " + stockAsOf + "."))
                .updatedAt();
    }

    /** Of two states with one {@code updatedAt}, a lagging read of the first looks like a sale taken off the second. */
    void checkHold(String reason) {
        boolean tied = states.stream().map(OrderState::updatedAt).distinct().count() < states.size();
        if (!tied || !reason.contains("vanished")) {
            throw new Violation(Kind.HELD, name + " is ordinary trade, and is held: " + reason);
        }
    }

    void checkAtRest() {
        Account account = latest().account();
        boolean due = isDuenessUnknowable() ? invoiced : account.isDue(trigger);
        requireEqual(Kind.BOOKS_DIFFER, "The total of " + name, due ? account.owed() : BigDecimal.ZERO, total);
        requireEqual(Kind.BOOKS_DIFFER, "The tax of " + name, due ? account.tax() : BigDecimal.ZERO, tax);
        requireEqual(Kind.BOOKS_DIFFER, "What " + name + " reserves", account.reserved(), reserved);
        requireEqual(Kind.BOOKS_DIFFER, "What " + name + " has on hand", account.onHand(), onHand);
        for (Transaction moved : account.movements()) {
            if (!booked.contains("transaction " + moved.id())) {
                throw new Violation(Kind.BOOKS_DIFFER, "Transaction " + moved.id() + " of " + name + " is not booked.");
            }
        }
    }

    /**
     * Shopify's times have whole seconds. When a fulfilment is cancelled in the second of an edit or a refund, nothing
     * says whether the order was fully shipped for a moment. Then it must be invoiced in full or not at all.
     */
    private boolean isDuenessUnknowable() {
        Set<Instant> changes = latest().agreements().stream()
                .skip(1)
                .map(Agreement::happenedAt)
                .collect(toSet());
        return trigger == Trigger.FULFILLED
                && latest().fulfillments().stream()
                        .anyMatch(each ->
                                each.status() == Fulfillment.Status.CANCELLED && changes.contains(each.updatedAt()));
    }

    private void once(String key) {
        if (!booked.add(key)) {
            throw new Violation(Kind.BOOKED_TWICE, "The " + key + " of " + name + " is booked twice.");
        }
    }

    private <T> T known(Optional<T> found, String what) {
        return found.orElseThrow(() -> new Violation(Kind.INVENTED, name + " has no " + what + "."));
    }

    private static BigDecimal signed(JsonNode amount, int sign) {
        return new BigDecimal(amount.asString()).multiply(BigDecimal.valueOf(sign));
    }
}
