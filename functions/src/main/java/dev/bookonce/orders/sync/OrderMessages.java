package dev.bookonce.orders.sync;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.contract.json.Json;
import dev.bookonce.intake.DeliveryRow;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OpenOrder;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.Progress;
import dev.bookonce.queue.Message;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.WebhookSubject;
import dev.bookonce.support.Bounds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The deliveries and rechecks of one order that came in one batch. */
record OrderMessages(String orderId, List<Message.Delivery> deliveries, List<Message.Recheck> rechecks) {

    static OrderMessages of(String orderId, List<Message> messages) {
        return new OrderMessages(
                orderId, only(Message.Delivery.class, messages), only(Message.Recheck.class, messages));
    }

    /** Without the deliveries that have been seen, and the rechecks that something else has answered. */
    OrderMessages unseenBy(OpenOrder open, Policy policy) {
        var seen = new HashSet<>(open.seenDeliveries());
        return new OrderMessages(
                orderId,
                deliveries.stream()
                        .filter(delivery -> seen.add(delivery.eventKey()))
                        .toList(),
                rechecks.stream()
                        .filter(recheck ->
                                recheck.fingerprint() == null || !open.order().matches(recheck.fingerprint(), policy))
                        .toList());
    }

    boolean isEmpty() {
        return deliveries.isEmpty() && rechecks.isEmpty();
    }

    boolean isAllStaleFor(OrderRow order) {
        return rechecks.isEmpty() && deliveries.stream().allMatch(delivery -> isStale(delivery, order));
    }

    /** Times have whole seconds, so only a strictly older webhook is stale. An order with work outstanding is always read. */
    static boolean isStale(Message.Delivery delivery, OrderRow order) {
        Instant updatedAt = delivery.subject().updatedAt();
        return updatedAt != null
                && updatedAt.isBefore(order.watermark())
                && !order.standing().hasWorkOutstanding();
    }

    /** The newest state of the order that any webhook has told of, these or earlier ones. */
    Optional<Progress.Announcement> announcement(OrderRow order) {
        Stream<Progress.Announcement> told = deliveries.stream()
                .flatMap(delivery -> Stream.ofNullable(delivery.subject().updatedAt())
                        .map(updatedAt -> new Progress.Announcement(
                                updatedAt,
                                delivery.subject().createdAt(),
                                delivery.subject().name(),
                                delivery.receivedAt())));
        return Stream.concat(Stream.ofNullable(order.progress().announced()), told)
                .max(Comparator.comparing(Progress.Announcement::updatedAt));
    }

    /** With the time of its creation, if a read or a webhook has given that. */
    ShopApi.Wanted wanted(OrderRow order) {
        LastRead read = order.lastRead();
        return new ShopApi.Wanted(
                orderId,
                read != null
                        ? read.createdAt()
                        : announcement(order)
                                .map(Progress.Announcement::createdAt)
                                .orElse(null));
    }

    /** When a job or a person last asked for this read; {@code Instant.MIN} if only webhooks did. */
    Instant askedAt() {
        return rechecks.stream().map(Message.Recheck::occasion).reduce(Instant.MIN, Bounds::max);
    }

    boolean saysOrderNeedNotExist() {
        return deliveries.stream()
                .anyMatch(delivery -> delivery.subject().kind() == WebhookSubject.Kind.VANISHING_ORDER);
    }

    /** Like {@link #cause()}. If a person asked for the read, its result goes into the order's history. */
    OrderUpdate.Cause cause(String result) {
        return rechecks.stream().anyMatch(recheck -> recheck.reason() == Message.Recheck.Reason.ASKED)
                ? new OrderUpdate.Cause(TimelineItem.Decision.RETRY, null, result)
                : cause();
    }

    OrderUpdate.Cause cause() {
        return deliveries.isEmpty()
                ? new OrderUpdate.Cause(Json.name(rechecks.get(0).reason()), null, null)
                : new OrderUpdate.Cause("webhook", null, null);
    }

    /** The rows that say what became of each delivery. */
    List<DeliveryRow> outcomes(OpenOrder open, OrderUpdate update) {
        Outcome afterwards = update.order().status() == OrderStatus.WAITING ? Outcome.DEFERRED : Outcome.UNCHANGED;
        Outcome next = update.drafts().isEmpty() ? afterwards : Outcome.APPLIED;
        var rows = new ArrayList<DeliveryRow>();
        for (Message.Delivery delivery : deliveries) {
            boolean stale = isStale(delivery, open.order());
            rows.add(new DeliveryRow(
                    delivery.eventKey(),
                    delivery.topic(),
                    delivery.eventId(),
                    delivery.receivedAt(),
                    stale ? Outcome.STALE : next,
                    stale ? null : update.order().standing().reason(),
                    open.keepsBodiesOf(update.order()) ? delivery.body().packed() : null));
            // Of several deliveries that share one read, only the first counts as applied.
            next = stale ? next : afterwards;
        }
        return rows;
    }

    private static <T> List<T> only(Class<T> kind, List<Message> messages) {
        return messages.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
