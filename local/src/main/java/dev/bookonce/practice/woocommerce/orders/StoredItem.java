package dev.bookonce.practice.woocommerce.orders;

import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.Product;

/** A line of an order or of a refund. In a refund, the quantity and the charge are negative. */
public record StoredItem(Line line, int quantity, Charge charge) {
    /** The list that holds it. What is neither a product nor shipping is a fee. */
    public String list() {
        if (line.product().needsFulfilling()) {
            return "line_items";
        }
        return line.product().kind() == Product.Kind.SHIPPING ? "shipping_lines" : "fee_lines";
    }

    StoredItem less(StoredItem refunded) {
        return new StoredItem(line, quantity - refunded.quantity, charge.minus(refunded.charge));
    }

    StoredItem plus(StoredItem more) {
        return new StoredItem(line, quantity + more.quantity, charge.plus(more.charge));
    }
}
