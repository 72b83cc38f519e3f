package dev.bookonce.practice.shopify.intake;

import dev.bookonce.practice.state.Fulfillment;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Units;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** Takes in a file's fulfilments, and counts every line's units afresh from them and the refunds. */
record FiledStock(OrderDraft order, FiledLedger ledger, FiledLines lines) {
    void read(Field file) {
        List<Field> listed = file.get("fulfillments").list();
        listed.stream().map(this::fulfillment).forEach(this::put);
        if (order.fulfillments().isEmpty()
                && file.get("fulfillment_status").textOr("").equals("fulfilled")) {
            put(new Fulfillment(
                    ledger.id("fulfillment"),
                    Fulfillment.Status.SUCCESS,
                    null,
                    everything(),
                    order.now(),
                    order.now()));
        }
        recount();
    }

    private Fulfillment fulfillment(Field filed) {
        List<Units> units = filed.get("line_items").isPresent()
                ? filed.get("line_items").list().stream()
                        .map(item -> new Units(
                                ledger.position(item.get("id")),
                                item.get("quantity").count()))
                        .toList()
                : everything();
        String id = lines.id(filed);
        Instant firstSeen = order.fulfillments().stream()
                .filter(known -> known.id().equals(id))
                .map(Fulfillment::createdAt)
                .findFirst()
                .orElse(order.now());
        Instant createdAt = filed.get("created_at").timeOr(firstSeen);
        Fulfillment.Status status = filed.get("status").oneOf(Fulfillment.Status.class, Fulfillment.Status.SUCCESS);
        return new Fulfillment(
                id,
                status,
                filed.get("location_id").idOrNull(),
                units,
                createdAt,
                filed.get("updated_at").timeOr(createdAt));
    }

    private List<Units> everything() {
        return IntStream.range(0, order.lines().size())
                .filter(i -> order.lines().get(i).product().needsFulfilling())
                .mapToObj(i -> new Units(i, order.lines().get(i).counts().ordered()))
                .toList();
    }

    private void put(Fulfillment fulfillment) {
        int position =
                order.fulfillments().stream().map(Fulfillment::id).toList().indexOf(fulfillment.id());
        if (position < 0) {
            order.fulfillments().add(fulfillment);
        } else {
            order.fulfillments().set(position, fulfillment);
        }
    }

    private void recount() {
        int[] shipped = new int[order.lines().size()];
        int[] restocked = new int[shipped.length];
        order.fulfillments().stream()
                .filter(each -> each.status() == Fulfillment.Status.SUCCESS)
                .flatMap(each -> each.lines().stream())
                .forEach(units -> shipped[units.line()] += units.quantity());
        order.refunds().stream()
                .flatMap(refund -> refund.items().stream())
                .filter(item -> item.restock() == Refund.Restock.RETURN)
                .forEach(item -> restocked[item.units().line()] += item.units().quantity());
        for (int i = 0; i < shipped.length; i++) {
            Line line = order.lines().get(i);
            Line.Counts counts = line.counts();
            int unfulfilled =
                    line.product().needsFulfilling() ? Math.max(0, counts.current() + restocked[i] - shipped[i]) : 0;
            order.lines()
                    .set(
                            i,
                            line.with(new Line.Counts(
                                    counts.ordered(), counts.current(), unfulfilled, 0, restocked[i] - shipped[i])));
        }
    }
}
