package dev.bookonce.practice;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.practice.state.Units;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One refund as it is put together: {@code refund(r -> r.units("MUG", 1).shipping().paying("20.00").pending())}.
 * Unless told otherwise it pays what the lines are worth, less anything that the customer has still to pay.
 */
public final class Refunding {
    private final OrderDraft order;
    private final Account before;
    private final Sales sales;
    private final List<Refund.Item> items = new ArrayList<>();
    private Transaction.Status status = Transaction.Status.SUCCESS;
    private String locationId = PracticeShop.MAIN_LOCATION;
    private String gateway = Till.CARD;
    private @Nullable BigDecimal payout;

    Refunding(OrderDraft order) {
        this.order = order;
        this.before = order.state().account();
        this.sales = new Sales(order);
    }

    /** Refunds and restocks units: unshipped ones first ({@code CANCEL}), then shipped ones ({@code RETURN}). */
    public Refunding units(String name, int quantity) {
        Pick.ANY
                .units(order, name, quantity)
                .forEach(units -> unshippedFirst(units, Refund.Restock.CANCEL, Refund.Restock.RETURN));
        return this;
    }

    /** Refunds units with just this restock type. Only {@code RETURN} puts anything back on the shelf. */
    public Refunding units(String name, int quantity, Refund.Restock restock) {
        switch (restock) {
            case CANCEL -> Pick.UNSHIPPED.units(order, name, quantity).forEach(units -> unshipped(units, restock));
            case RETURN -> Pick.SHIPPED.units(order, name, quantity).forEach(units -> shipped(units, restock));
            case NO_RESTOCK, LEGACY_RESTOCK ->
                Pick.ANY.units(order, name, quantity).forEach(units -> unshippedFirst(units, restock, restock));
        }
        return this;
    }

    /** Where the units named after this are restocked. */
    public Refunding at(String location) {
        locationId = location;
        return this;
    }

    public Refunding shipping() {
        Pick.ANY.all(order, product -> product.kind() == Product.Kind.SHIPPING).forEach(sales::takeBack);
        return this;
    }

    /** All that is left, except return fees. Unshipped units are released; shipped ones stay with the customer. */
    public Refunding everything() {
        Pick.ANY
                .all(order, product -> product.kind() != Product.Kind.FEE)
                .forEach(units -> unshippedFirst(units, Refund.Restock.CANCEL, Refund.Restock.NO_RESTOCK));
        return this;
    }

    /** Pays this amount. An adjustment makes up any difference from the lines. */
    public Refunding paying(String amount) {
        payout = order.pricing().round(new BigDecimal(amount));
        return this;
    }

    /** Pays through a gateway such as {@code shopify_store_credit}, and not to the card. */
    public Refunding through(String otherGateway) {
        gateway = otherGateway;
        return this;
    }

    /** Leaves the transaction pending, and the refund cancelled by an adjustment until it settles. */
    public Refunding pending() {
        status = Transaction.Status.PENDING;
        return this;
    }

    Sales sales() {
        return sales;
    }

    void list(Refund.Item item) {
        items.add(item);
    }

    void commit() {
        sales.agree(Agreement.Reason.REFUND, pay(null));
    }

    /** Adds the refund, its transaction and its adjustments, and returns its id. The caller adds the agreement. */
    String pay(@Nullable String returnId) {
        Charge lines = sales.sum().negate();
        BigDecimal fair = lines.total().subtract(before.balance().max(ZERO)).max(ZERO);
        BigDecimal amount = payout != null ? payout : fair.min(before.refundable());
        if (amount.signum() < 0 || amount.compareTo(before.refundable()) > 0) {
            throw new IllegalArgumentException(
                    "Up to " + before.refundable() + " can be refunded, not " + amount + ".");
        }
        // A refund with no lines first covers what an edit or a return left owing to the customer.
        BigDecimal alreadyCredited = items.isEmpty() && lines.isNothing()
                ? before.balance().negate().max(ZERO).min(amount)
                : ZERO;
        BigDecimal difference = fair.subtract(amount);
        sales.adjust(difference);
        if (status == Transaction.Status.PENDING) {
            sales.adjust(amount);
        }
        List<Integer> transactions = amount.signum() == 0
                ? List.of()
                : List.of(new Till(order).add(Transaction.Kind.REFUND, status, gateway, amount));
        var worth = new Refund.Worth(lines, difference.add(alreadyCredited));
        var refund = new Refund(order.newId(), order.now(), returnId, List.copyOf(items), transactions, worth);
        order.refunds().add(refund);
        return refund.id();
    }

    private void unshippedFirst(Units units, Refund.Restock ifUnshipped, Refund.Restock ifShipped) {
        Line line = order.lines().get(units.line());
        int unshipped = Math.min(units.quantity(), line.counts().unfulfilled());
        if (unshipped > 0) {
            unshipped(new Units(units.line(), unshipped), ifUnshipped);
        }
        if (unshipped < units.quantity()) {
            shipped(
                    new Units(units.line(), units.quantity() - unshipped),
                    line.product().needsFulfilling() ? ifShipped : Refund.Restock.NO_RESTOCK);
        }
    }

    private void unshipped(Units units, Refund.Restock restock) {
        takeBack(units, restock);
        order.count(units.line(), counts -> counts.addUnfulfilled(-units.quantity()));
    }

    private void shipped(Units units, Refund.Restock restock) {
        takeBack(units, restock);
        if (restock == Refund.Restock.RETURN) {
            order.count(units.line(), counts -> counts.addOnHand(units.quantity()));
        }
    }

    private void takeBack(Units units, Refund.Restock restock) {
        Charge charge = sales.takeBack(units);
        if (order.lines().get(units.line()).product().isLineItem()) {
            items.add(
                    new Refund.Item(units, charge, restock, restock == Refund.Restock.NO_RESTOCK ? null : locationId));
        }
    }
}
