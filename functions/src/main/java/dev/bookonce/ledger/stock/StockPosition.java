package dev.bookonce.ledger.stock;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.history.Change;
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
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stock is a position for each order line, and a move is the wanted position less the booked one. */
public final class StockPosition {
    /** So that the balances which one entry changes fit in one transaction. */
    static final int MOVES_PER_ENTRY = 90;

    private final Map<String, LineItem> goods = new HashMap<>();
    private final List<StockMove> wanted = new ArrayList<>();

    private StockPosition(OrderFacts facts) {
        Set<String> notGoods = facts.order().sales().stream()
                .map(Sale::item)
                .filter(item -> item.kind() == LineKind.TIP || item.kind() == LineKind.GIFT_CARD)
                .map(Sale.Item::id)
                .collect(toSet());
        for (LineItem line : facts.order().lines()) {
            if (line.isStocked() && !notGoods.contains(line.id())) {
                goods.put(line.id(), line);
            }
        }
        // A line stays the article that it was booked as, though its variant be deleted or its SKU renamed.
        for (StockMove booked : facts.booked().stock()) {
            goods.put(booked.lineId(), new LineItem(booked.lineId(), booked.sku(), booked.variantId(), false, 0));
        }
    }

    public static Ruling rule(OrderFacts facts) {
        var position = new StockPosition(facts);
        position.reserve(facts.changes(), facts);
        position.ship(facts);
        position.restock(facts);
        Stream<StockMove> undone = facts.booked().stock().stream().map(StockMove::negated);
        OrderSnapshot order = facts.order();
        return Ruling.book(entries(
                StockMove.netted(Stream.concat(position.wanted.stream(), undone)), order.dateOf(order.updatedAt())));
    }

    public static List<Draft> released(BookedSoFar booked, LocalDate date) {
        Stream<StockMove> releases = booked.stock().stream()
                .filter(move -> move.reserved() > 0)
                .map(move -> new StockMove(
                        move.lineId(), move.sku(), move.variantId(), move.locationId(), -move.reserved(), 0));
        return entries(releases.toList(), date);
    }

    private void reserve(List<Change> changes, OrderFacts facts) {
        OrderSnapshot order = facts.order();
        if (facts.isOpening(order.placedAt())) {
            // Both ends come from the history, so an order that has been still since the cut-over moves nothing.
            Map<String, Integer> opening = OpenUnits.before(facts.policy().bookFrom(), changes, order);
            Map<String, Integer> now = OpenUnits.before(Instant.MAX, changes, order);
            order.lines()
                    .forEach(line -> want(
                            line.id(), null, now.getOrDefault(line.id(), 0) - opening.getOrDefault(line.id(), 0), 0));
        } else if (order.cancelledAt() == null) {
            order.lines().forEach(line -> want(line.id(), null, line.unfulfilled(), 0));
        }
    }

    private void ship(OrderFacts facts) {
        for (Fulfillment fulfillment : facts.order().fulfillments()) {
            int sign = (fulfillment.stoodAt(facts.policy().bookFrom()) ? 1 : 0)
                    - (fulfillment.stoodAt(Instant.MAX) ? 1 : 0);
            fulfillment.units().forEach(units -> want(units.lineId(), units.locationId(), 0, sign * units.quantity()));
        }
    }

    /** A return's refund says "restocked" as well, so only its dispositions count. */
    private void restock(OrderFacts facts) {
        Stream.concat(
                        facts.order().returns().stream().map(Return::restocked),
                        facts.order().refunds().stream()
                                .filter(refund -> refund.returnId() == null)
                                .map(Refund::restocked))
                .flatMap(List::stream)
                .filter(units -> !facts.isOpening(units.at()))
                .forEach(units -> want(units.lineId(), units.locationId(), 0, units.quantity()));
    }

    private void want(String lineId, @Nullable String locationId, int reserved, int onHand) {
        LineItem line = goods.get(lineId);
        if (line != null) {
            wanted.add(new StockMove(lineId, line.sku(), line.variantId(), locationId, reserved, onHand));
        }
    }

    private static List<Draft> entries(List<StockMove> moves, LocalDate date) {
        var drafts = new ArrayList<Draft>();
        for (int from = 0; from < moves.size(); from += MOVES_PER_ENTRY) {
            drafts.add(new Draft.NewStock(date, moves.subList(from, Math.min(from + MOVES_PER_ENTRY, moves.size()))));
        }
        return drafts;
    }
}
