package dev.bookonce.ledger.history;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.history.FallingDue.Due;
import dev.bookonce.ledger.snapshot.Fulfillment;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Units;
import dev.bookonce.support.Bounds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** How many units of each line were still to ship at each point of an order's history. */
public final class OpenUnits {
    /** A change, a fulfilment or a fulfilment's cancellation, as what it adds to the counts of changes, open units and shipments. */
    private record Step(Instant at, int changes, Map<String, Integer> units, int shipments) {}

    private final Map<String, Integer> open = new HashMap<>();

    private OpenUnits() {}

    /** The first time that something had shipped and nothing was left to ship. */
    static Optional<Due> allShipped(List<Change> changes, OrderSnapshot order, Set<String> unshippable) {
        var units = new OpenUnits();
        int seen = 0;
        int shipments = 0;
        for (Step step : steps(changes, order)) {
            units.apply(step);
            seen += step.changes();
            shipments += step.shipments();
            if (shipments > 0
                    && !Cancellation.precedes(step.at(), order)
                    && units.open.entrySet().stream()
                            .allMatch(left -> left.getValue() <= 0 || unshippable.contains(left.getKey()))) {
                return Optional.of(new Due(seen, Bounds.max(step.at(), order.placedAt())));
            }
        }
        return Optional.empty();
    }

    /** Each change to the units that were still to ship, at its own time. A cancelled order has none left. */
    public static List<Units> reservations(OrderSnapshot order) {
        var units = new OpenUnits();
        var changes = new ArrayList<Units>();
        Optional<Instant> ended = order.shippingEndedAt();
        // Uses the changes as the platform filed them: a refund takes its units off the order even if its payment
        // fails.
        for (Step step : steps(Changes.of(order), order)) {
            if (ended.filter(step.at()::isAfter).isEmpty()) {
                Map<String, Integer> before = step.units().keySet().stream().collect(toMap(line -> line, units::left));
                units.apply(step);
                before.forEach((line, left) -> changes.add(new Units(line, null, units.left(line) - left, step.at())));
            }
        }
        ended.ifPresent(at ->
                units.open.keySet().forEach(line -> changes.add(new Units(line, null, -units.left(line), at))));
        return changes.stream().filter(change -> change.quantity() != 0).toList();
    }

    private int left(String line) {
        return Math.max(0, open.getOrDefault(line, 0));
    }

    private void apply(Step step) {
        step.units().forEach((line, change) -> {
            int left = open.getOrDefault(line, 0);
            // A refund takes unshipped units first; what it takes beyond them had shipped.
            boolean takesOff = step.changes() > 0 && change < 0;
            open.put(line, takesOff ? Math.max(left + change, Math.min(left, 0)) : left + change);
        });
    }

    /** The placement comes first. After it, a fulfilment goes before a change of the same second. */
    private static List<Step> steps(List<Change> changes, OrderSnapshot order) {
        var steps = new ArrayList<Step>();
        for (Fulfillment fulfillment : order.fulfillments()) {
            steps.add(new Step(fulfillment.at(), 0, byLine(fulfillment.units(), -1), 1));
            if (fulfillment.cancelledAt() != null) {
                steps.add(new Step(fulfillment.cancelledAt(), 0, byLine(fulfillment.units(), 1), -1));
            }
        }
        changes.stream().skip(1).map(OpenUnits::step).forEach(steps::add);
        steps.sort(Comparator.comparing(Step::at));
        changes.stream().findFirst().ifPresent(placement -> steps.add(0, step(placement)));
        return steps;
    }

    private static Step step(Change change) {
        var units = new HashMap<String, Integer>();
        for (Sale sale : change.sales()) {
            boolean comesBack = change.returnId() != null && sale.action() == Sale.Action.RETURN;
            if (sale.item().kind() == LineKind.PRODUCT && sale.item().id() != null && !comesBack) {
                units.merge(sale.item().id(), sale.quantity(), Integer::sum);
            }
        }
        if (change.refund() != null && change.returnId() == null) {
            change.refund()
                    .restocked()
                    .forEach(back -> units.computeIfPresent(back.lineId(), (line, n) -> n + back.quantity()));
        }
        return new Step(change.at(), 1, units, 0);
    }

    private static Map<String, Integer> byLine(List<Units> units, int sign) {
        return units.stream().collect(toMap(Units::lineId, some -> sign * some.quantity(), Integer::sum));
    }
}
