package dev.bookonce.practice.woocommerce.webhooks;

import java.util.Optional;
import java.util.stream.Stream;

/** The events that a webhook can be created for. */
public enum Topic {
    ORDER_CREATED("order.created"),
    ORDER_UPDATED("order.updated"),
    ORDER_TRASHED("order.deleted"),
    ORDER_RESTORED("order.restored"),
    ORDER_DELETED("action.woocommerce_delete_order"),
    REFUND_DELETED("action.woocommerce_refund_deleted");

    private final String slug;

    Topic(String slug) {
        this.slug = slug;
    }

    public static Optional<Topic> named(String slug) {
        return Stream.of(values()).filter(topic -> topic.slug.equals(slug)).findFirst();
    }

    public String slug() {
        return slug;
    }

    String resource() {
        return slug.substring(0, slug.indexOf('.'));
    }

    String event() {
        return slug.substring(slug.indexOf('.') + 1);
    }
}
