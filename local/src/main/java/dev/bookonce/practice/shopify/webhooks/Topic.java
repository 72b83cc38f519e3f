package dev.bookonce.practice.shopify.webhooks;

import java.util.Locale;

/** Webhook topics, named as in Shopify's schema. */
public enum Topic {
    ORDERS_CREATE,
    ORDERS_UPDATED,
    ORDERS_PAID,
    ORDERS_CANCELLED,
    ORDERS_FULFILLED,
    ORDERS_PARTIALLY_FULFILLED,
    ORDERS_EDITED,
    ORDERS_DELETE,
    ORDER_TRANSACTIONS_CREATE,
    REFUNDS_CREATE,
    FULFILLMENTS_CREATE,
    FULFILLMENTS_UPDATE,
    RETURNS_REQUEST,
    RETURNS_APPROVE,
    RETURNS_DECLINE,
    RETURNS_CANCEL,
    RETURNS_CLOSE,
    RETURNS_REOPEN,
    RETURNS_UPDATE,
    RETURNS_PROCESS,
    APP_UNINSTALLED,
    CUSTOMERS_DATA_REQUEST,
    CUSTOMERS_REDACT,
    SHOP_REDACT;

    /** As in {@code X-Shopify-Topic}. */
    public String header() {
        return this == ORDER_TRANSACTIONS_CREATE
                ? "order_transactions/create"
                : name().toLowerCase(Locale.ROOT).replaceFirst("_", "/");
    }

    /** Privacy topics need no subscription and cannot have one. */
    public boolean isMandatory() {
        return this == CUSTOMERS_DATA_REQUEST || this == CUSTOMERS_REDACT || this == SHOP_REDACT;
    }
}
