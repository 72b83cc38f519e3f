package dev.bookonce.practice.shopify.webhooks;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Return;
import dev.bookonce.practice.state.Statuses;
import dev.bookonce.practice.state.Transaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A topic to announce.
 *
 * @param subject the position of the transaction, refund, fulfilment, return or agreement that it is about
 */
record Notice(Topic topic, int subject) {
    /** What Shopify announces of the step from one version of an order to the next. */
    static List<Notice> between(OrderState before, OrderState after) {
        List<Notice> notices = new ArrayList<>();
        Consumer<Topic> whole = topic -> notices.add(new Notice(topic, 0));
        boolean placed = before.agreements().isEmpty();
        if (placed) {
            whole.accept(Topic.ORDERS_CREATE);
        }
        changed(before.agreements(), after.agreements())
                .filter(i -> after.agreements().get(i).reason() == Agreement.Reason.ORDER_EDIT)
                .forEach(i -> notices.add(new Notice(Topic.ORDERS_EDITED, i)));
        changed(before.transactions(), after.transactions())
                .filter(i -> after.transactions().get(i).status() != Transaction.Status.PENDING)
                .forEach(i -> notices.add(new Notice(Topic.ORDER_TRANSACTIONS_CREATE, i)));
        changed(before.refunds(), after.refunds()).forEach(i -> notices.add(new Notice(Topic.REFUNDS_CREATE, i)));
        changed(before.fulfillments(), after.fulfillments())
                .forEach(i -> notices.add(new Notice(
                        i < before.fulfillments().size() ? Topic.FULFILLMENTS_UPDATE : Topic.FULFILLMENTS_CREATE, i)));
        changed(before.returns(), after.returns())
                .forEach(i -> returnTopic(before, after, i).ifPresent(topic -> notices.add(new Notice(topic, i))));
        if (isPaid(after) && (placed || !isPaid(before))) {
            whole.accept(Topic.ORDERS_PAID);
        }
        if (after.fulfillments().size() > before.fulfillments().size()) {
            whole.accept(Statuses.isFulfilled(after) ? Topic.ORDERS_FULFILLED : Topic.ORDERS_PARTIALLY_FULFILLED);
        }
        if (after.isCancelled() && !before.isCancelled()) {
            whole.accept(Topic.ORDERS_CANCELLED);
        }
        whole.accept(Topic.ORDERS_UPDATED);
        return notices;
    }

    /** The topic, about the latest thing of its kind. */
    static Notice latest(Topic topic, OrderState order) {
        int subject = switch (topic) {
            case ORDERS_EDITED ->
                order.agreements().stream().map(Agreement::reason).toList().lastIndexOf(Agreement.Reason.ORDER_EDIT);
            case ORDER_TRANSACTIONS_CREATE -> order.transactions().size() - 1;
            case REFUNDS_CREATE -> order.refunds().size() - 1;
            case FULFILLMENTS_CREATE, FULFILLMENTS_UPDATE ->
                order.fulfillments().size() - 1;
            default -> topic.name().startsWith("RETURNS_") ? order.returns().size() - 1 : 0;
        };
        if (subject < 0) {
            throw new IllegalStateException(
                    "Nothing has happened to the order that " + topic.header() + " could announce.");
        }
        return new Notice(topic, subject);
    }

    private static Optional<Topic> returnTopic(OrderState before, OrderState after, int position) {
        if (position >= before.returns().size()) {
            return Optional.of(Topic.RETURNS_APPROVE);
        }
        Return now = after.returns().get(position);
        return switch (now.status()) {
            case CLOSED -> Optional.of(Topic.RETURNS_CLOSE);
            case CANCELED -> Optional.of(Topic.RETURNS_CANCEL);
            case OPEN ->
                now.stage() == before.returns().get(position).stage()
                        ? Optional.empty()
                        : Optional.of(Topic.RETURNS_PROCESS);
        };
    }

    private static boolean isPaid(OrderState order) {
        return "PAID".equals(Statuses.financial(order));
    }

    private static IntStream changed(List<?> before, List<?> after) {
        return IntStream.range(0, after.size())
                .filter(i -> i >= before.size() || !before.get(i).equals(after.get(i)));
    }
}
