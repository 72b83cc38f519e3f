package dev.bookonce.storefront.shopify.webhook;

import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The webhook topics that concern the books. The names are those of Shopify's {@code WebhookSubscriptionTopic}. */
public enum Topic {
    ORDERS_CREATE("orders/create", Shape.WHOLE_ORDER),
    ORDERS_UPDATED("orders/updated", Shape.WHOLE_ORDER),
    ORDERS_PAID("orders/paid", Shape.WHOLE_ORDER),
    ORDERS_CANCELLED("orders/cancelled", Shape.WHOLE_ORDER),
    ORDERS_FULFILLED("orders/fulfilled", Shape.WHOLE_ORDER),
    ORDERS_PARTIALLY_FULFILLED("orders/partially_fulfilled", Shape.WHOLE_ORDER),
    ORDERS_DELETE("orders/delete", Shape.ORDER_ID),
    ORDERS_EDITED("orders/edited", Shape.PART),
    REFUNDS_CREATE("refunds/create", Shape.PART),
    ORDER_TRANSACTIONS_CREATE("order_transactions/create", Shape.PART),
    FULFILLMENTS_CREATE("fulfillments/create", Shape.PART),
    FULFILLMENTS_UPDATE("fulfillments/update", Shape.PART),
    RETURNS_REQUEST("returns/request", Shape.PART),
    RETURNS_APPROVE("returns/approve", Shape.PART),
    RETURNS_DECLINE("returns/decline", Shape.PART),
    RETURNS_CANCEL("returns/cancel", Shape.PART),
    RETURNS_CLOSE("returns/close", Shape.PART),
    RETURNS_REOPEN("returns/reopen", Shape.PART),
    RETURNS_UPDATE("returns/update", Shape.PART),
    RETURNS_PROCESS("returns/process", Shape.PART),
    APP_UNINSTALLED("app/uninstalled", Shape.SHOP);

    /** What the body is, and so where its order's id stands. */
    enum Shape {
        WHOLE_ORDER,
        ORDER_ID,
        PART,
        SHOP
    }

    private static final Map<String, Topic> BY_HEADER =
            Arrays.stream(values()).collect(toMap(Topic::header, topic -> topic));

    private final String header;
    private final Shape shape;

    Topic(String header, Shape shape) {
        this.header = header;
        this.shape = shape;
    }

    public static Optional<Topic> of(String header) {
        return Optional.ofNullable(BY_HEADER.get(header));
    }

    /** Two topics of returns are left out, since their bodies name no order. An order with an open return is read again anyway. */
    public static List<Topic> subscribed() {
        return Arrays.stream(values())
                .filter(topic -> topic != RETURNS_UPDATE && topic != RETURNS_PROCESS)
                .toList();
    }

    public String header() {
        return header;
    }

    Shape shape() {
        return shape;
    }
}
