package dev.bookonce.ledger.stock;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.history.OpenUnits;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.Fulfillment;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Return;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Units;
import dev.bookonce.ledger.stock.StockEntries.StockEvent;
import dev.bookonce.support.Bounds;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Stock is a position for each order line: the sum of the order's events since the cut-over. */
public final class StockPosition {
    private final OrderFacts facts;
    private final Map<String, LineItem> goods = new HashMap<>();
    private final Map<String, Integer> places = new HashMap<>();
    private final List<StockEvent> events = new ArrayList<>();

    private StockPosition(OrderFacts facts) {
        this.facts = facts;
        Set<String> notGoods = facts.order().sales().stream()
                .map(Sale::item)
                .filter(item -> item.kind() == LineKind.TIP || item.kind() == LineKind.GIFT_CARD)
                .map(Sale.Item::id)
                .collect(toSet());
        for (LineItem line : facts.order().lines()) {
            places.put(line.id(), places.size());
            if (line.isStocked() && !notGoods.contains(line.id())) {
                goods.put(line.id(), line);
            }
        }
        // A line stays the article that it was booked as, even if its variant is deleted or its SKU renamed.
        for (StockMove booked : facts.booked().stock()) {
            goods.put(
                    booked.lineId(),
                    new LineItem(
                            booked.lineId(),
                            booked.sku(),
                            booked.variantId(),
                            false,
                            0,
                            booked.service() == null,
                            true));
        }
    }

    public static Ruling rule(OrderFacts facts) {
        var position = new StockPosition(facts);
        position.reserve();
        position.ship();
        position.restock();
        return Ruling.book(StockEntries.missing(position.events, facts));
    }

    public static List<Draft> released(BookedSoFar booked, LocalDate date) {
        Stream<StockMove> releases = booked.stock().stream()
                .filter(move -> move.reserved() > 0)
                .map(move -> move.withReserved(-move.reserved()).withOnHand(0));
        return StockEntries.of(releases.toList(), date, null);
    }

    private void reserve() {
        OrderSnapshot order = facts.order();
        List<Units> history = OpenUnits.reservations(order).stream()
                .filter(units -> !facts.isOpening(units.at()))
                .sorted(Comparator.comparing(units -> places.getOrDefault(units.lineId(), 0)))
                .toList();
        history.forEach(units -> want(units, units.quantity(), 0));
        // For an order from before the cut-over, only the history can tell what was reserved then.
        if (!facts.isOpening(order.placedAt())) {
            trustTheLines(history.stream().collect(groupingBy(Units::lineId)));
        }
    }

    /** If a line's history disagrees with what the platform says is left to ship, the platform's figure wins. */
    private void trustTheLines(Map<String, List<Units>> history) {
        OrderSnapshot order = facts.order();
        boolean ledgerTrails = facts.found().doubts().contains(Ruling.Doubt.SALES_INCOMPLETE);
        Instant placedAt = order.placedAt();
        for (LineItem line : order.lines()) {
            List<Units> own = history.getOrDefault(line.id(), List.of());
            int difference = (order.cancelledAt() == null ? line.unfulfilled() : 0)
                    - own.stream().mapToInt(Units::quantity).sum();
            if (difference != 0) {
                Instant latest = own.stream().map(Units::at).reduce(Bounds::max).orElse(placedAt);
                Instant at = ledgerTrails ? order.updatedAt() : latest;
                want(new Units(line.id(), null, difference, at), difference, 0);
            }
        }
    }

    private void ship() {
        for (Fulfillment fulfillment : facts.order().fulfillments()) {
            Instant cancelledAt = fulfillment.cancelledAt();
            for (Units units : fulfillment.units()) {
                if (!facts.isOpening(fulfillment.at())) {
                    want(units, 0, -units.quantity());
                }
                if (cancelledAt != null && !facts.isOpening(cancelledAt)) {
                    want(units.withAt(cancelledAt), 0, units.quantity());
                }
            }
        }
    }

    /** A return's refund repeats the return's restocked units, so only those of the return count. */
    private void restock() {
        OrderSnapshot order = facts.order();
        Stream<Refund> withoutReturn = order.refunds().stream().filter(refund -> refund.returnId() == null);
        Stream.concat(order.returns().stream().map(Return::restocked), withoutReturn.map(Refund::restocked))
                .flatMap(List::stream)
                .filter(units -> !facts.isOpening(units.at()))
                .forEach(units -> want(units, 0, units.quantity()));
    }

    private void want(Units units, int reserved, int onHand) {
        LineItem line = goods.get(units.lineId());
        if (line != null) {
            var move = new StockMove(
                    line.id(),
                    line.sku(),
                    line.variantId(),
                    units.locationId(),
                    reserved,
                    onHand,
                    facts.order().isService(line) ? true : null);
            events.add(new StockEvent(units.at(), move));
        }
    }
}
