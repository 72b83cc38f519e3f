package dev.bookonce.practice;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Units;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes an order's lines, and collects the sales that record those changes in one agreement. */
final class Sales {
    private final OrderDraft order;
    private final List<Sale> written = new ArrayList<>();

    Sales(OrderDraft order) {
        this.order = order;
    }

    void sell(Item item) {
        Charge charge = item.chargeUnder(order.pricing());
        order.lines().add(Line.of(order.newId(), item.product(), item.quantity(), charge));
        write(Sale.Action.ORDER, new Units(order.lines().size() - 1, item.quantity()), charge);
    }

    /** Reverses the units' share of their line. The last unit takes whatever rounding has left. */
    Charge takeBack(Units units) {
        Line line = order.lines().get(units.line());
        Charge charge = order.pricing()
                .share(
                        line.remaining(),
                        BigDecimal.valueOf(units.quantity()),
                        BigDecimal.valueOf(line.counts().current()));
        order.lines().set(units.line(), line.takeBack(units.quantity(), charge));
        write(Sale.Action.RETURN, new Units(units.line(), -units.quantity()), charge.negate());
        return charge;
    }

    /** Reverses a line and sells it again for less. */
    void discount(int position, BigDecimal amount) {
        Line line = order.lines().get(position);
        BigDecimal price = order.pricing().price(line.remaining());
        if (amount.compareTo(price) > 0) {
            throw new IllegalArgumentException(
                    "The discount on " + line.product().name() + " is more than its price.");
        }
        restate(position, order.pricing().share(line.remaining(), price.subtract(amount), price));
    }

    /** Reverses each line that can bear tax, and sells it again at the same price with these taxes. */
    void retax(List<Pricing.TaxRate> rates) {
        for (int position = 0; position < order.lines().size(); position++) {
            Line line = order.lines().get(position);
            if (line.product().isTaxable() && line.counts().current() > 0) {
                BigDecimal price = order.pricing().price(line.remaining());
                restate(position, order.pricing().charge(price, order.pricing().taxesOn(price, rates)));
            }
        }
    }

    private void restate(int position, Charge restated) {
        Line line = order.lines().get(position);
        order.lines().set(position, line.sellMore(0, restated.minus(line.remaining())));
        write(
                Sale.Action.UPDATE,
                new Units(position, -line.counts().current()),
                line.remaining().negate());
        write(Sale.Action.ORDER, new Units(position, line.counts().current()), restated);
    }

    void adjust(BigDecimal amount) {
        if (amount.signum() != 0) {
            written.add(Sale.adjustment(order.newId(), amount, order.rate()));
        }
    }

    /** What the sales so far come to. */
    Charge sum() {
        return written.stream().map(Sale::charge).reduce(Charge.NOTHING, Charge::plus);
    }

    void agree(Agreement.Reason reason, @Nullable String subjectId) {
        if (!written.isEmpty()) {
            order.agree(reason, subjectId, written);
        }
    }

    private void write(Sale.Action action, Units units, Charge charge) {
        Product.Kind kind = order.lines().get(units.line()).product().kind();
        written.add(new Sale(order.newId(), action, kind, units, charge, order.rate()));
    }
}
