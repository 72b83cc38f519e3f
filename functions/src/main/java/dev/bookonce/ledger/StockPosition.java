package dev.bookonce.ledger;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.book.Draft;
import dev.bookonce.ledger.entry.StockMove;
import dev.bookonce.ledger.snapshot.Fulfillment;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Return;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.LineKind;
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
final class StockPosition {
    /** So that the balances which one entry changes fit in one transaction. */
    static final int MOVES_PER_ENTRY = 90;

    private final Map<String, LineItem> goods = new HashMap<>();
    private final List<StockMove> wanted = new ArrayList<>();

    private StockPosition(Books books) {
        Set<String> notGoods = books.order().sales().stream()
                .map(Sale::item)
                .filter(item -> item.kind() == LineKind.TIP || item.kind() == LineKind.GIFT_CARD)
                .map(Sale.Item::id)
                .collect(toSet());
        for (LineItem line : books.order().lines()) {
            if (line.isStocked() && !notGoods.contains(line.id())) {
                goods.put(line.id(), line);
            }
        }
        // A line stays the article that it was booked as, though its variant be deleted or its SKU renamed.
        for (StockMove booked : books.booked().stock()) {
            goods.put(booked.lineId(), new LineItem(booked.lineId(), booked.sku(), booked.variantId(), false, 0));
        }
    }

    static List<Draft> missing(List<Change> changes, Books books) {
        var position = new StockPosition(books);
        position.reserve(changes, books);
        position.ship(books);
        position.restock(books);
        Stream<StockMove> undone = books.booked().stock().stream().map(StockMove::negated);
        OrderSnapshot order = books.order();
        return entries(
                StockMove.netted(Stream.concat(position.wanted.stream(), undone)), order.dateOf(order.updatedAt()));
    }

    static void watchReturns(Books books) {
        if (books.order().returns().stream().anyMatch(Return::open)) {
            books.concerns().await("A return is open, and its restock may come with no webhook.");
        }
    }

    static List<Draft> released(Booked booked, LocalDate date) {
        Stream<StockMove> releases = booked.stock().stream()
                .filter(move -> move.reserved() > 0)
                .map(move -> new StockMove(
                        move.lineId(), move.sku(), move.variantId(), move.locationId(), -move.reserved(), 0));
        return entries(releases.toList(), date);
    }

    private void reserve(List<Change> changes, Books books) {
        OrderSnapshot order = books.order();
        if (books.isOpening(order.placedAt())) {
            // Both ends come from the history, so an order that has been still since the cut-over moves nothing.
            Map<String, Integer> opening = OpenUnits.before(books.from(), changes, order);
            Map<String, Integer> now = OpenUnits.before(Instant.MAX, changes, order);
            order.lines()
                    .forEach(line -> want(
                            line.id(), null, now.getOrDefault(line.id(), 0) - opening.getOrDefault(line.id(), 0), 0));
        } else if (order.cancelledAt() == null) {
            order.lines().forEach(line -> want(line.id(), null, line.unfulfilled(), 0));
        }
    }

    private void ship(Books books) {
        for (Fulfillment fulfillment : books.order().fulfillments()) {
            int sign = (fulfillment.stoodAt(books.from()) ? 1 : 0) - (fulfillment.stoodAt(Instant.MAX) ? 1 : 0);
            fulfillment.units().forEach(units -> want(units.lineId(), units.locationId(), 0, sign * units.quantity()));
        }
    }

    /** A return's refund says "restocked" as well, so only its dispositions count. */
    private void restock(Books books) {
        Stream.concat(
                        books.order().returns().stream().map(Return::restocked),
                        books.order().refunds().stream()
                                .filter(refund -> refund.returnId() == null)
                                .map(Refund::restocked))
                .flatMap(List::stream)
                .filter(units -> !books.isOpening(units.at()))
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
