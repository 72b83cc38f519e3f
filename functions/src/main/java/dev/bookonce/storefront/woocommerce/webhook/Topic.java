package dev.bookonce.storefront.woocommerce.webhook;

import java.util.Optional;
import java.util.stream.Stream;

/** The webhook topics that concern the books. One that begins with {@code action.} reports a hook of WordPress. */
public enum Topic {
    ORDER_CREATED("order.created"),
    ORDER_UPDATED("order.updated"),
    ORDER_RESTORED("order.restored"),
    ORDER_TRASHED("order.deleted"),
    ORDER_DELETED("action.woocommerce_delete_order"),
    REFUND_DELETED("action.woocommerce_refund_deleted");

    private final String header;

    Topic(String header) {
        this.header = header;
    }

    public static Optional<Topic> of(String header) {
        return Stream.of(values()).filter(topic -> topic.header.equals(header)).findFirst();
    }

    public String header() {
        return header;
    }
}
