package dev.bookonce.process;

import dev.bookonce.contract.json.Json;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.WebhookSubject;
import dev.bookonce.store.OpenOrder;
import dev.bookonce.store.Posting;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.store.row.Progress;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The deliveries and rechecks of one order that came in one batch. */
record News(String orderId, List<Message.Delivery> deliveries, List<Message.Recheck> rechecks) {

    static News of(String orderId, List<Message> messages) {
        return new News(orderId, only(Message.Delivery.class, messages), only(Message.Recheck.class, messages));
    }

    /** Without the deliveries that have been seen, and the rechecks that something else has answered. */
    News unseenBy(OpenOrder open) {
        var seen = new HashSet<>(open.seenEvents());
        return new News(
                orderId,
                deliveries.stream()
                        .filter(delivery -> seen.add(delivery.eventKey()))
                        .toList(),
                rechecks.stream()
                        .filter(recheck -> recheck.fingerprint() == null
                                || !open.order()
                                        .matches(
                                                recheck.fingerprint(),
                                                open.shop().policy()))
                        .toList());
    }

    boolean isEmpty() {
        return deliveries.isEmpty() && rechecks.isEmpty();
    }

    boolean isAllStaleFor(OrderRecord order) {
        return rechecks.isEmpty() && deliveries.stream().allMatch(delivery -> isStale(delivery, order));
    }

    /** The watermark has whole seconds, so only strictly older is stale. An order with work outstanding is always read. */
    static boolean isStale(Message.Delivery delivery, OrderRecord order) {
        Instant updatedAt = delivery.route().updatedAt();
        return updatedAt != null
                && updatedAt.isBefore(order.watermark())
                && !order.progress().standing().hasWorkOutstanding();
    }

    /** The newest state of the order that any webhook has told of, these or earlier ones. */
    Optional<Progress.Announcement> announcement(OrderRecord order) {
        Stream<Progress.Announcement> told = deliveries.stream()
                .flatMap(delivery -> Stream.ofNullable(delivery.route().updatedAt())
                        .map(updatedAt -> new Progress.Announcement(
                                updatedAt, delivery.route().createdAt(), delivery.receivedAt())));
        return Stream.concat(Stream.ofNullable(order.progress().announced()), told)
                .max(Comparator.comparing(Progress.Announcement::updatedAt));
    }

    boolean saysOrderNeedNotExist() {
        return deliveries.stream().anyMatch(delivery -> delivery.route().kind() == WebhookSubject.Kind.VANISHING_ORDER);
    }

    Posting.Cause cause() {
        return deliveries.isEmpty()
                ? new Posting.Cause(Json.name(rechecks.get(0).reason()), null, null)
                : Posting.Cause.WEBHOOK;
    }

    private static <T> List<T> only(Class<T> kind, List<Message> messages) {
        return messages.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
