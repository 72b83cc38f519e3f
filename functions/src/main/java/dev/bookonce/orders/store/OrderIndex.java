package dev.bookonce.orders.store;

import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.ObservedEvent;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Write;
import java.util.List;
import java.util.stream.Stream;

/** The rows that lead to an order from its name, its PO numbers, its day and its refunds. They follow from the order's own row. */
final class OrderIndex {
    /** A transaction has little room to spare. */
    private static final int MOST_REFERENCES = 3;

    private static final int LONGEST_ID = 20;

    private OrderIndex() {}

    /** The writes that bring the pointers from one state of the order to the next. */
    static Stream<Write> changes(OrderRows rows, OrderRow before, OrderRow after) {
        List<Write.Put> old = pointers(rows, before);
        List<Write.Put> wanted = pointers(rows, after);
        return Stream.concat(
                wanted.stream().filter(pointer -> !old.contains(pointer)),
                old.stream()
                        .filter(pointer ->
                                wanted.stream().noneMatch(kept -> kept.key().equals(pointer.key())))
                        .map(pointer -> new Write.Delete(pointer.key(), new Condition.None())));
    }

    static List<Write.Put> pointers(OrderRows rows, OrderRow order) {
        Stream<CellList<OrderRows.NamePointer>> words = Stream.concat(
                Stream.ofNullable(order.name()).map(rows::named),
                references(order).map(rows::referenced));
        Stream<Write.Put> day = Stream.ofNullable(order.lastRead())
                .map(read -> rows.placed()
                        .cell(read.placedOn() + "#" + read.createdAt() + "#" + order.id())
                        .set(new OrderRows.Placed(order.id(), read.placedOn())));
        return Stream.concat(
                        words.map(cells -> cells.cell(order.id()).set(new OrderRows.NamePointer(order.id(), 0))),
                        Stream.concat(day, refunded(rows, order)))
                .toList();
    }

    /** The digests of the PO numbers on the order and on its documents. They are personal data, so an erased order has none. */
    private static Stream<String> references(OrderRow order) {
        Stream<String> onDocuments = order.booked().documents().stream()
                .flatMap(issued -> Stream.ofNullable(issued.details().reference()))
                .map(OrderRows::digestOf);
        return Stream.concat(
                        Stream.ofNullable(order.lastRead()).flatMap(read -> Stream.ofNullable(read.reference())),
                        onDocuments)
                .filter(any -> order.booked().erasure() == Erasure.NONE)
                .distinct()
                .limit(MOST_REFERENCES);
    }

    /** A refund that a person has chosen to leave booked is no longer looked for. */
    private static Stream<Write.Put> refunded(OrderRows rows, OrderRow order) {
        List<String> ids = Stream.ofNullable(order.booked().basis().observed())
                .flatMap(observed -> observed.refunds().stream())
                .map(ObservedEvent::itsRefund)
                .filter(refund ->
                        refund.hasARecord() && !order.booked().isDismissed(HoldKind.REFUND_CHANGED.of(refund.id())))
                .map(ObservedEvent.Refunded::shopsId)
                .toList();
        return ids.isEmpty()
                ? Stream.empty()
                : Stream.of(rows.refunded()
                        .cell("0".repeat(LONGEST_ID - order.id().length()) + order.id())
                        .set(new OrderRows.Refunded(order.id(), ids)));
    }
}
