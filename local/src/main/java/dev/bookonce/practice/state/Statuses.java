package dev.bookonce.practice.state;

import org.jspecify.annotations.Nullable;

/** The summaries that Shopify shows of an order, named as in its schema. */
public final class Statuses {
    private Statuses() {}

    /** Null for an order cancelled before any payment, as seen on a real store. */
    public static @Nullable String financial(OrderState order) {
        Account account = order.account();
        boolean received = account.received().signum() > 0;
        if (!received && order.isCancelled()) {
            return has(order, Transaction.Kind.VOID) ? "VOIDED" : null;
        }
        if (account.balance().signum() > 0) {
            return received ? "PARTIALLY_PAID" : unpaid(order);
        }
        if (account.refunded().signum() == 0) {
            return "PAID";
        }
        return account.refunded().compareTo(account.received()) < 0 ? "PARTIALLY_REFUNDED" : "REFUNDED";
    }

    public static String fulfillment(OrderState order) {
        if (isFulfilled(order)) {
            return "FULFILLED";
        }
        return hasShipped(order) ? "PARTIALLY_FULFILLED" : "UNFULFILLED";
    }

    public static String returns(OrderState order) {
        if (order.account().hasOpenReturn()) {
            return "IN_PROGRESS";
        }
        return order.returns().stream().anyMatch(each -> each.status() == Return.Status.CLOSED)
                ? "RETURNED"
                : "NO_RETURN";
    }

    public static boolean isFulfilled(OrderState order) {
        return hasShipped(order) && order.goods().allMatch(line -> line.counts().unfulfilled() == 0);
    }

    /** Whether payment was tried, and has always failed. */
    public static boolean isDeclined(OrderState order) {
        return !order.transactions().isEmpty()
                && order.transactions().stream().allMatch(each -> each.status() == Transaction.Status.FAILURE);
    }

    private static String unpaid(OrderState order) {
        if (has(order, Transaction.Kind.VOID)) {
            return "VOIDED";
        }
        return has(order, Transaction.Kind.AUTHORIZATION) ? "AUTHORIZED" : "PENDING";
    }

    private static boolean hasShipped(OrderState order) {
        return order.fulfillments().stream().anyMatch(each -> each.status() == Fulfillment.Status.SUCCESS);
    }

    private static boolean has(OrderState order, Transaction.Kind kind) {
        return order.transactions().stream().anyMatch(each -> each.kind() == kind);
    }
}
