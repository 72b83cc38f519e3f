package dev.bookonce.practice.prestashop.orders;

import dev.bookonce.practice.overwritten.StoredItem;
import dev.bookonce.practice.prestashop.database.StoredRow;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Tax;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** An order's sums as PrestaShop has them: the lines and the shipping at their full price, and all discounts as vouchers. */
record Prices(Pricing pricing, List<StoredItem> goods, List<StoredItem> carriage) {
    static Prices of(OrderState order) {
        return of(order.pricing(), StoredItem.allOf(order));
    }

    static Prices of(Pricing pricing, List<StoredItem> items) {
        return new Prices(
                pricing,
                items.stream().filter(item -> !item.isShipping()).toList(),
                items.stream().filter(StoredItem::isShipping).toList());
    }

    Charge products() {
        return goods.stream().map(item -> item.beforeDiscounts(pricing)).reduce(Charge.NOTHING, Charge::plus);
    }

    /** A voucher takes all of the shipping off or none, so any other discount on it is a lower price. */
    Charge shipping() {
        return StoredItem.sum(carriage).plus(freeShipping());
    }

    Charge freeShipping() {
        return StoredItem.sum(carriage).isNothing()
                ? carriage.stream().map(item -> item.atListPrice(pricing)).reduce(Charge.NOTHING, Charge::plus)
                : Charge.NOTHING;
    }

    Charge offTheGoods() {
        return products().minus(StoredItem.sum(goods));
    }

    Charge discounts() {
        return offTheGoods().plus(freeShipping());
    }

    Charge total() {
        return StoredItem.sum(goods).plus(StoredItem.sum(carriage));
    }

    /** Unit prices are stored unrounded. */
    BigDecimal unitWithTax(StoredItem item) {
        BigDecimal price = item.line().product().unitPrice();
        return pricing.taxMode() == Pricing.TaxMode.INCLUDED
                ? price
                : price.multiply(BigDecimal.ONE.add(rateOf(item.charge())));
    }

    /** Sets the sums that an order and its invoice name alike. */
    StoredRow into(StoredRow row) {
        Charge products = products();
        return row.withBoth("total_paid", total())
                .withBoth("total_shipping", shipping())
                .with("total_products", products.net())
                .with("total_products_wt", products.total());
    }

    static BigDecimal withoutTax(BigDecimal gross, Charge taxedLike) {
        return gross.divide(BigDecimal.ONE.add(rateOf(taxedLike)), MathContext.DECIMAL64);
    }

    static BigDecimal rateOf(Charge charge) {
        return charge.taxes().stream().map(Tax::rate).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** The customer's units for one of the shop's, which is the inverse of the true state's rate. */
    static BigDecimal conversionRate(BigDecimal rate) {
        return BigDecimal.ONE.divide(rate, MathContext.DECIMAL64);
    }
}
