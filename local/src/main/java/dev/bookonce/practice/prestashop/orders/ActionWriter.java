package dev.bookonce.practice.prestashop.orders;

import static java.util.Objects.requireNonNull;

import dev.bookonce.practice.overwritten.StoredItem;
import dev.bookonce.practice.prestashop.database.Database;
import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.state.OrderState;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Writes each action's rows. */
public final class ActionWriter {
    private final Database database;
    private final ShopRecords shop;
    private final Clock clock;
    private final Map<String, WrittenOrder> orders = new HashMap<>();

    public ActionWriter(Database database, ShopRecords shop, Clock clock) {
        this.database = database;
        this.shop = shop;
        this.clock = clock;
    }

    /** An action of the checkout or the back office, on orders of one cart. A slip alone moves no date. */
    public void write(List<OrderState> cart) {
        synchronized (database) {
            List<WrittenOrder> changed = begin(cart);
            for (WrittenOrder order : changed) {
                header(order).open();
                new LineWriter(database, shop, order).writeLines();
            }
            // Only the last of a cart's orders counts its payment.
            header(changed.get(changed.size() - 1)).addPaid(new PaymentWriter(database, shop).write(changed));
            for (WrittenOrder order : changed) {
                new LineWriter(database, shop, order).writeVouchers();
                header(order).update();
                if (!new SlipWriter(database, shop, order).write()) {
                    header(order).touch();
                }
                header(order).followTheTruth();
            }
        }
    }

    /** Adds payments and slips as the Webservice does, which leaves the order's own row as it was. */
    public void writeBeside(OrderState order) {
        synchronized (database) {
            List<WrittenOrder> changed = begin(List.of(order));
            new PaymentWriter(database, shop).write(changed);
            new SlipWriter(database, shop, changed.get(0)).write();
        }
    }

    public void setStatus(OrderState order, PrestaShopStatus status) {
        synchronized (database) {
            header(begin(List.of(order)).get(0)).setStatus(status);
        }
    }

    /** Its lines, slips and payments stay. */
    public void delete(OrderState order) {
        synchronized (database) {
            begin(List.of(order));
            database.find(Schema.ORDERS, order.id()).ifPresent(database::delete);
        }
    }

    public void fillInSlipsAs(String orderId, SlipForm form) {
        synchronized (database) {
            written(orderId).slipForm = form;
        }
    }

    public String referenceOf(String orderId) {
        synchronized (database) {
            return written(orderId).reference();
        }
    }

    /** What a slip for so many units of a line comes to, with the order's voucher taken off. */
    public static BigDecimal lessVoucher(OrderState order, String name, int units) {
        Prices prices = Prices.of(order);
        StoredItem item = prices.goods().stream()
                .filter(each -> each.line().product().name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The order has no " + name + "."));
        BigDecimal amount = new StoredItem(item.line(), units, item.charge())
                .atListPrice(order.pricing())
                .total()
                .subtract(prices.discounts().total());
        if (prices.discounts().isNothing() || amount.signum() <= 0) {
            throw new IllegalArgumentException("The order needs a voucher that is less than the refund.");
        }
        return amount;
    }

    /** @param choice is given the number of the last action's writes, and says how many of them are done */
    public void interrupt(IntUnaryOperator choice) {
        synchronized (database) {
            database.interruptAfter(choice.applyAsInt(database.writes()));
        }
    }

    public void finish(String orderId) {
        synchronized (database) {
            database.finish(written(orderId).cart);
        }
    }

    private List<WrittenOrder> begin(List<OrderState> cart) {
        var changed = new ArrayList<WrittenOrder>();
        for (OrderState truth : cart) {
            WrittenOrder order = orders.computeIfAbsent(
                    truth.id(), id -> new WrittenOrder(truth, cart.get(0).id()));
            order.truth = truth;
            changed.add(order);
        }
        database.begin(changed.get(0).cart);
        return changed;
    }

    private WrittenOrder written(String id) {
        return requireNonNull(orders.get(id), id);
    }

    private HeaderWriter header(WrittenOrder order) {
        return new HeaderWriter(database, shop, order, clock.instant());
    }
}
