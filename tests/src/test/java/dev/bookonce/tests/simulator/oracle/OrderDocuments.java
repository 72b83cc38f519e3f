package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;
import static dev.bookonce.tests.simulator.oracle.Violation.requireOneOf;

import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.practice.state.Units;
import dev.bookonce.tests.simulator.oracle.OrderTruth.Dated;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Checks and adds up one order's documents, but for those that correct a buyer, which repeat another by design. */
final class OrderDocuments {
    private final String name;
    private final OrderTruth facts;
    private final Timeline timeline;
    private final ShopCurrency currency;
    private final Set<String> booked = new HashSet<>();
    private Sums sums = Sums.NOTHING;

    private BigDecimal shares = BigDecimal.ZERO;

    OrderDocuments(String name, OrderTruth facts, Timeline timeline, ShopCurrency currency) {
        this.name = name;
        this.facts = facts;
        this.timeline = timeline;
        this.currency = currency;
    }

    /** Whether it has an invoice, here or from before the cut-over. */
    boolean isInvoiced() {
        return !booked.isEmpty() || invoicedElsewhere().isPresent();
    }

    /** What stands invoiced, here or from before the cut-over. */
    Sums standing() {
        return sums.plus(invoicedElsewhere().map(Sums::of).orElse(Sums.NOTHING));
    }

    /** The tax that its adjustments have taken, which Shopify's figures lack. Each share has been checked. */
    BigDecimal adjustmentTax() {
        return shares;
    }

    /** @param sign 1 for an invoice, -1 for a credit note */
    void add(JsonNode document, int sign) {
        boolean first = !isInvoiced();
        if (document.has("refundId")) {
            once("refund " + document.path("refundId").asString());
        }
        var times = new ArrayList<Instant>();
        Sums lines = Sums.NOTHING;
        var adjustments = new HashSet<String>();
        BigDecimal share = BigDecimal.ZERO;
        for (JsonNode line : document.path("lines")) {
            List<Dated> sales =
                    line.path("saleIds").valueStream().map(this::book).toList();
            sales.forEach(sale -> times.add(sale.at()));
            if (isAdjustment(line)) {
                share = share.add(Fields.amount(line, "tax", sign));
                requireEqual(
                        Kind.INVENTED,
                        "The taxShare of a line of " + name,
                        Fields.amount(line, "tax"),
                        new BigDecimal(line.path("taxShare").asString("0")));
                sales.forEach(sale -> adjustments.add(sale.sale().id()));
            }
            lines = sales.isEmpty() ? lines : lines.plus(checked(line, sign, sales));
        }
        requireAmounts("A document", document, sign, lines.total(), lines.tax().add(share));
        sums = sums.plus(lines);
        shares = shares.add(share);
        Sums withShares = standing().plus(new Sums(BigDecimal.ZERO, shares, Map.of()));
        if (withShares.total().signum() == 0) {
            requireEqual(
                    Kind.INVENTED,
                    "The tax of " + name + " after a full reversal",
                    0,
                    withShares.tax().signum());
        } else if (share.signum() != 0 || !adjustments.isEmpty()) {
            new TaxShares(facts)
                    .check(
                            "The adjustment on " + document.path("number").asString() + " of " + name,
                            adjustments,
                            share);
        }
        Instant happened = Collections.max(times);
        requireOneOf(
                Kind.MISDATED,
                "The date of " + document.path("number").asString(),
                (first ? timesDue(happened) : Stream.of(happened)).map(timeline::dayOf),
                Fields.date(document));
        int roundingsElsewhere =
                invoicedElsewhere().map(order -> order.agreements().size()).orElse(0);
        currency.checkDocument(document, sign, withShares, roundingsElsewhere);
    }

    /** When the first document may have come about, given the time of its last sale. */
    private Stream<Instant> timesDue(Instant lastSale) {
        List<Instant> times = timeline.inForce()
                .map(terms -> facts.triggerUnder(terms, timeline.atCutOver()))
                .flatMap(this::statesDue)
                .map(state -> Collections.max(List.of(state.updatedAt(), lastSale)))
                .toList();
        if (times.isEmpty()) {
            throw new Violation(Kind.INVENTED, name + " has a document before it is due.");
        }
        return times.stream();
    }

    private Stream<OrderState> statesDue(Trigger trigger) {
        return facts.isDuenessUnknowable(trigger)
                ? facts.states().stream()
                : Stream.concat(facts.fellDue(trigger).stream(), facts.fellDueByRepeat(trigger).stream());
    }

    private Dated book(JsonNode typedId) {
        String id = typedId.asString().substring(typedId.asString().indexOf('/') + 1);
        once("sale " + id);
        if (invoicedElsewhere().stream()
                .flatMap(OrderTruth::sales)
                .anyMatch(each -> each.sale().id().equals(id))) {
            throw new Violation(Kind.BOOKED_TWICE, "The sale " + id + " of " + name + " is in the opening position.");
        }
        return facts.sale(id).orElseThrow(() -> new Violation(Kind.INVENTED, name + " has no sale " + id + "."));
    }

    private Sums checked(JsonNode line, int sign, List<Dated> sales) {
        Charge sold = sales.stream().map(each -> each.sale().charge()).reduce(Charge.NOTHING, Charge::plus);
        // Of an adjustment, the part that pays out an earlier credit is rightly left off. Its tax is judged with the
        // document.
        boolean adjustment = sales.get(0).sale().kind() == Product.Kind.ADJUSTMENT;
        requireEqual(Kind.INVENTED, "Whether a line of " + name + " is an adjustment", adjustment, isAdjustment(line));
        BigDecimal total = adjustment ? Fields.amount(line, "total", sign) : sold.total();
        requireAmounts("A line", line, sign, total, adjustment ? Fields.amount(line, "tax", sign) : sold.tax());
        Units item = sales.get(0).sale().units();
        Product product =
                item == null ? null : facts.latest().lines().get(item.line()).product();
        int quantity = product == null || !product.isLineItem()
                ? 0
                : sales.stream()
                        .mapToInt(each -> each.sale().units().quantity())
                        .sum();
        requireEqual(
                Kind.INVENTED,
                "The units on a line of " + name,
                quantity + " " + (product == null ? null : product.sku()),
                sign * line.required("quantity").asInt() + " "
                        + line.path("sku").stringValue(null));
        return new Sums(total, sold.tax(), quantity == 0 ? Map.of() : Map.of(item.line(), quantity));
    }

    private static boolean isAdjustment(JsonNode line) {
        return line.path("kind").asString().equals("adjustment");
    }

    private void requireAmounts(String what, JsonNode data, int sign, BigDecimal total, BigDecimal tax) {
        String of = what + " of " + name + ": its ";
        requireEqual(Kind.INVENTED, of + "total", total, Fields.amount(data, "total", sign));
        requireEqual(Kind.INVENTED, of + "tax", tax, Fields.amount(data, "tax", sign));
        requireEqual(Kind.INVENTED, of + "net", total.subtract(tax), Fields.amount(data, "net", sign));
    }

    /** The order at the cut-over, if it was due by the settings of that time. */
    private Optional<OrderState> invoicedElsewhere() {
        return facts.opening()
                .filter(order -> order.account().isDue(timeline.atCutOver().invoiceOn()));
    }

    private void once(String key) {
        if (!booked.add(key)) {
            throw new Violation(Kind.BOOKED_TWICE, "The " + key + " of " + name + " is booked twice.");
        }
    }
}
