package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;
import static dev.bookonce.tests.simulator.oracle.Violation.requireOneOf;

import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The sum of one order's stock moves, beside the positions that it has had. */
final class OrderStock {
    private final String name;
    private final OrderTruth facts;
    private final Timeline timeline;
    private final Map<String, Integer> reserved = new TreeMap<>();
    private final Map<String, Integer> onHand = new TreeMap<>();
    private LocalDate lastMoved;
    /** The earliest time that the booked stock can be from. */
    private Instant asOf = Instant.MIN;

    OrderStock(String name, OrderTruth facts, Timeline timeline) {
        this.name = name;
        this.facts = facts;
        this.timeline = timeline;
    }

    Map<String, Integer> reserved() {
        return reserved;
    }

    Map<String, Integer> onHand() {
        return onHand;
    }

    void add(JsonNode moved) {
        lastMoved = Fields.date(moved);
        for (JsonNode move : moved.path("moves")) {
            String sku = move.path("sku").asString();
            reserved.merge(sku, move.path("reserved").asInt(), Integer::sum);
            onHand.merge(sku, move.path("onHand").asInt(), Integer::sum);
            Stream.of(reserved, onHand).forEach(units -> units.remove(sku, 0));
        }
    }

    /** A move has no key that could repeat. But one made twice leaves a position that the order never had. */
    void check() {
        List<OrderState> fitting = facts.states().stream()
                .filter(state -> !state.updatedAt().isBefore(asOf) && fits(state))
                .toList();
        if (fitting.isEmpty()) {
            throw new Violation(
                    Kind.WENT_BACK,
                    name + " is booked as " + reserved + " reserved and " + onHand
                            + " on hand, which it has not been since " + asOf + ".");
        }
        asOf = fitting.get(0).updatedAt();
        Stream<LocalDate> days = fitting.stream().map(state -> timeline.dayOf(state.updatedAt()));
        requireOneOf(
                Kind.MISDATED,
                "The date of a stock move of " + name,
                Stream.concat(days, isReleased() ? timeline.today().stream() : Stream.empty()),
                lastMoved);
    }

    /** Whether the books are as they would be from a read of that state, and perhaps of the deletion afterwards. */
    boolean fits(OrderState state) {
        return moved(state, Account::onHand).equals(onHand)
                && (isReleased() || moved(state, Account::reserved).equals(reserved));
    }

    void checkAtRest() {
        OrderState last = facts.latest();
        requireEqual(Kind.BOOKS_DIFFER, "What " + name + " reserves", moved(last, Account::reserved), reserved);
        requireEqual(Kind.BOOKS_DIFFER, "What " + name + " has on hand", moved(last, Account::onHand), onHand);
    }

    private boolean isReleased() {
        return facts.isDeleted() && reserved.isEmpty();
    }

    /** Since the cut-over. */
    private Map<String, Integer> moved(OrderState state, Function<Account, Map<String, Integer>> position) {
        var units = new TreeMap<>(position.apply(state.account()));
        facts.opening()
                .ifPresent(opening ->
                        position.apply(opening.account()).forEach((sku, n) -> units.merge(sku, -n, Integer::sum)));
        units.values().removeIf(n -> n == 0);
        return units;
    }
}
