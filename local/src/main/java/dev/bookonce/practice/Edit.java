package dev.bookonce.practice;

import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Units;
import java.math.BigDecimal;
import java.util.List;

/** The changes of one order edit, which become one agreement. Lines go by SKU, or failing that by title. */
public final class Edit {
    private final OrderDraft order;
    private final Sales sales;

    Edit(OrderDraft order) {
        this.order = order;
        this.sales = new Sales(order);
    }

    public Edit add(Item item) {
        sales.sell(item);
        return this;
    }

    /** Removes units that have not been shipped. */
    public Edit remove(String name, int quantity) {
        for (Units units : Pick.UNSHIPPED.units(order, name, quantity)) {
            sales.takeBack(units);
            order.count(units.line(), counts -> counts.addUnfulfilled(-units.quantity()));
        }
        return this;
    }

    /** Takes an amount off a line: an {@code UPDATE} sale reverses it, and an {@code ORDER} sale restates it. */
    public Edit discount(String name, String amount) {
        sales.discount(Pick.ANY.units(order, name, 1).get(0).line(), new BigDecimal(amount));
        return this;
    }

    /** Sends the order to another address, where it bears this tax in place of all that it had. */
    public Edit redirect(Address to, String title, String rate) {
        return redirect(to, List.of(new Pricing.TaxRate(title, new BigDecimal(rate), null, false)));
    }

    public Edit redirectUntaxed(Address to) {
        return redirect(to, List.of());
    }

    private Edit redirect(Address to, List<Pricing.TaxRate> rates) {
        order.changeContact(contact -> contact.withShipping(to));
        sales.retax(rates);
        return this;
    }

    void commit() {
        sales.agree(Agreement.Reason.ORDER_EDIT, null);
    }
}
