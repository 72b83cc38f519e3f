package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;

import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Judges one shop's audit reports. The books are known to be right, so the only true fault is what a hold keeps out. */
final class Audits {
    private static final String SHORT = "total_differs";
    private static final String UNCHECKED = "unchecked";
    private static final String PAYOUT = "payout_differs";
    private static final Pattern HELD_PAYOUT = Pattern.compile("^Payout (\\d+) .* It is held");

    private final Map<String, OrderOracle> orders;
    private final Months months;
    private JsonNode last = MissingNode.getInstance();

    Audits(Map<String, OrderOracle> orders, Months months) {
        this.orders = orders;
        this.months = months;
    }

    void add(JsonNode report) {
        report.path("findings")
                .forEach(finding -> checkFinding(
                        finding, Instant.parse(report.path("startedAt").asString())));
        if (report.path("orders").asInt() > orders.size()) {
            throw new Violation(Kind.AUDIT_WRONG, "Of " + orders.size() + " orders, more were checked: " + report);
        }
        requireEqual(
                Kind.AUDIT_WRONG,
                "The count of unchecked orders",
                named(report, UNCHECKED).size(),
                report.path(UNCHECKED).asInt(0));
        for (String id : named(last, SHORT)) {
            if (orders.get(id).lacksASaleForGood() && !named(report, SHORT).contains(id)) {
                throw new Violation(Kind.FAULT_FORGOTTEN, "Order " + id + " is still at fault, and the audit is not.");
            }
        }
        last = report;
    }

    /** For an audit of books at rest, which was bound to come across each of those orders. */
    void checkUnchecked(Collection<String> unreadable) {
        requireEqual(Kind.AUDIT_WRONG, "The unchecked orders", new TreeSet<>(unreadable), named(last, UNCHECKED));
    }

    /** For an audit of books at rest that could read every order. */
    void checkFaults() {
        var wanted = new TreeSet<>(orders.keySet());
        // Of an order from before the cut-over, the audit compares only the payments.
        wanted.removeIf(id -> !orders.get(id).lacksASaleForGood()
                || orders.get(id).facts.opening().isPresent());
        Set<String> found = named(last, SHORT);
        if (!found.containsAll(wanted)
                || !named(last, "not_booked").isEmpty()
                || last.path("findings")
                        .valueStream()
                        .anyMatch(
                                finding -> finding.path("kind").asString().equals(PAYOUT) && !isOfOpenShopCash(finding))
                || !named(last, "deferred").stream()
                        .allMatch(id -> orders.get(id).facts.isDeleted())) {
            throw new Violation(Kind.AUDIT_WRONG, "The orders at fault are " + wanted + ", and the audit has " + last);
        }
    }

    private void checkFinding(JsonNode finding, Instant startedAt) {
        boolean warranted = switch (finding.path("kind").asString()) {
            // An outage can keep a change from the books for as long as it likes.
            case "note", "deferred", UNCHECKED, "not_booked" -> true;
            case PAYOUT ->
                isOfOpenShopCash(finding)
                        || HELD_PAYOUT
                                .matcher(finding.path("cause").asString())
                                .results()
                                .anyMatch(held -> !months.hadPayout(held.group(1), startedAt));
            case SHORT -> {
                OrderTruth order = orders.get(finding.path("orderId").asString()).facts;
                yield order.hasUnknownSale()
                        || OrderTruth.failedRefund(order.latest()).isPresent();
            }
            default -> false;
        };
        if (!warranted) {
            throw new Violation(Kind.AUDIT_WRONG, "The books are right, and the audit has found " + finding);
        }
    }

    /** Where the banker has stopped for good, Shop Cash is never credited, and after a week that is a true fault. */
    private boolean isOfOpenShopCash(JsonNode finding) {
        return finding.path("cause").asString().startsWith("Open for over a week") && months.owesShopCash();
    }

    private static Set<String> named(JsonNode report, String kind) {
        return new TreeSet<>(report.path("findings")
                .valueStream()
                .filter(finding -> finding.path("kind").asString().equals(kind))
                .map(finding -> finding.path("orderId").asString())
                .toList());
    }
}
