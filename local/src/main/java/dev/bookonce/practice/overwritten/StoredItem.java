package dev.bookonce.practice.overwritten;

import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import java.math.BigDecimal;
import java.util.List;

/** A line of an order or of a refund. In a refund, the quantity and the charge are negative. */
public record StoredItem(Line line, int quantity, Charge charge) {
    /** What its units cost at the catalogue's price. */
    public Charge atListPrice(Pricing pricing) {
        BigDecimal price = line.product().unitPrice().multiply(BigDecimal.valueOf(Math.abs(quantity)));
        return pricing.charge(
                price,
                pricing.taxesOn(
                        price,
                        charge.taxes().stream()
                                .map(tax -> new Pricing.TaxRate(tax.title(), tax.rate(), null, false))
                                .toList()));
    }

    public Charge beforeDiscounts(Pricing pricing) {
        Charge listed = atListPrice(pricing);
        return pricing.price(listed).compareTo(pricing.price(charge)) > 0 ? listed : charge;
    }

    /** The order's lines, with the units that refunds have taken back. */
    public static List<StoredItem> allOf(OrderState order) {
        List<StoredItem> refunded = StoredRefund.allOf(order).stream()
                .flatMap(refund -> refund.items().stream())
                .toList();
        return order.lines().stream()
                .map(line -> refunded.stream()
                        .filter(item -> item.line().id().equals(line.id()))
                        .reduce(new StoredItem(line, line.counts().current(), line.remaining()), StoredItem::less))
                .filter(item -> item.quantity() > 0)
                .toList();
    }

    public static Charge sum(List<StoredItem> items) {
        return items.stream().map(StoredItem::charge).reduce(Charge.NOTHING, Charge::plus);
    }

    public boolean isShipping() {
        return line.product().kind() == Product.Kind.SHIPPING;
    }

    private StoredItem less(StoredItem refunded) {
        return new StoredItem(line, quantity - refunded.quantity, charge.minus(refunded.charge));
    }

    StoredItem plus(StoredItem more) {
        return new StoredItem(line, quantity + more.quantity, charge.plus(more.charge));
    }
}
