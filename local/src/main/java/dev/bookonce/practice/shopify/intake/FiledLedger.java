package dev.bookonce.practice.shopify.intake;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Units;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Appends to the ledger of an order that comes from files. A sale's id derives from the order, the line and the cause,
 * so it does not depend on what else the shop holds.
 */
final class FiledLedger {
    private final OrderDraft order;
    private final String orderId;
    private final Map<String, Integer> positions = new HashMap<>();
    private final List<Sale> written = new ArrayList<>();

    FiledLedger(OrderDraft order, String orderId) {
        this.order = order;
        this.orderId = orderId;
        IntStream.range(0, order.lines().size())
                .forEach(i -> positions.put(order.lines().get(i).id(), i));
    }

    String id(String key) {
        return Ids.derivedFrom(orderId + "/" + key);
    }

    int position(Field lineId) {
        Integer position = positions.get(lineId.id());
        if (position == null) {
            throw lineId.mustBe("the id of one of the order's lines");
        }
        return position;
    }

    /** Sells a line that is new, or the difference if an edit has changed it. */
    void sell(Line filed) {
        Integer position = positions.putIfAbsent(filed.id(), order.lines().size());
        if (position == null) {
            order.lines().add(filed);
            write(
                    "sold",
                    Sale.Action.ORDER,
                    new Units(order.lines().size() - 1, filed.counts().ordered()),
                    filed.sold());
            return;
        }
        Line known = order.lines().get(position);
        int units = filed.counts().ordered() - known.counts().ordered();
        Charge difference = filed.sold().minus(known.sold());
        if (units != 0 || !difference.isNothing()) {
            order.lines().set(position, known.sellMore(units, difference));
            write(
                    "edit " + order.agreements().size(),
                    units > 0 ? Sale.Action.ORDER : Sale.Action.UPDATE,
                    new Units(position, units),
                    difference);
        }
    }

    Charge worthOf(Units units) {
        Line line = order.lines().get(units.line());
        return order.pricing()
                .share(
                        line.remaining(),
                        BigDecimal.valueOf(units.quantity()),
                        BigDecimal.valueOf(line.counts().current()));
    }

    void takeBack(String cause, Units units, Charge charge) {
        order.lines().set(units.line(), order.lines().get(units.line()).takeBack(units.quantity(), charge));
        write(cause, Sale.Action.RETURN, new Units(units.line(), -units.quantity()), charge.negate());
    }

    void adjust(String cause, BigDecimal amount) {
        if (amount.signum() != 0) {
            written.add(Sale.adjustment(id(cause), amount, order.rate()));
        }
    }

    /** Closes the sales written since the last agreement, if there are any. */
    void agree(Agreement.Reason reason, @Nullable String subjectId, Instant at) {
        if (!written.isEmpty()) {
            order.agreements()
                    .add(new Agreement(id("agreement of " + written.get(0).id()), reason, at, subjectId, written));
            written.clear();
        }
    }

    private void write(String cause, Sale.Action action, Units units, Charge charge) {
        Line line = order.lines().get(units.line());
        written.add(new Sale(id(line.id() + "/" + cause), action, line.product().kind(), units, charge, order.rate()));
    }
}
