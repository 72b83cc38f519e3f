package dev.bookonce.practice.prestashop.orders;

import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.prestashop.database.StoredRow;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Statuses;
import dev.bookonce.practice.state.Trigger;
import java.util.List;

/** The statuses in use, under PrestaShop's ids. One is the merchant's own. */
public enum PrestaShopStatus {
    PAYMENT_ACCEPTED(2, "Payment accepted", "paid invoice logable"),
    PROCESSING(3, "Processing in progress", "paid invoice logable delivery"),
    SHIPPED(4, "Shipped", "paid shipped invoice logable delivery"),
    DELIVERED(5, "Delivered", "paid shipped invoice logable delivery"),
    CANCELED(6, "Canceled", ""),
    REFUNDED(7, "Refunded", "invoice"),
    PAYMENT_ERROR(8, "Payment error", ""),
    AWAITING_TRANSFER(10, "Awaiting bank wire payment", ""),
    /** PrestaShop's own "Shipped" would make up a payment for what is missing. */
    SHIPPED_ON_ACCOUNT(14, "Shipped on account", "shipped invoice logable delivery");

    final int id;
    private final String title;
    private final String flags;

    PrestaShopStatus(int id, String title, String flags) {
        this.id = id;
        this.title = title;
        this.flags = flags;
    }

    /** The one that a merchant would give the order. */
    static PrestaShopStatus of(OrderState order) {
        if (order.isCancelled()) {
            return CANCELED;
        }
        if (Statuses.isFulfilled(order)) {
            return order.account().balance().signum() > 0 ? SHIPPED_ON_ACCOUNT : SHIPPED;
        }
        if (order.account().isDue(Trigger.PAID)) {
            return PAYMENT_ACCEPTED;
        }
        return Statuses.isDeclined(order) ? PAYMENT_ERROR : AWAITING_TRANSFER;
    }

    boolean has(String flag) {
        return flags.contains(flag);
    }

    StoredRow row() {
        StoredRow row = Schema.ORDER_STATES.blank().with("id", id).with("name", title);
        for (String flag : List.of("paid", "shipped", "invoice", "logable", "delivery")) {
            row = row.with(flag, has(flag));
        }
        return row;
    }
}
