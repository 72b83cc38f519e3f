package dev.bookonce.practice.state;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every order's latest versions, and which of them the platform's API shows. */
public final class OrderStore {
    /** How far back a read can lag. */
    public static final int VERSIONS_KEPT = 32;

    private static final class History {
        final List<OrderState> versions = new ArrayList<>(2);
        UnaryOperator<OrderState> distortion = UnaryOperator.identity();
        boolean lagging;

        @Nullable
        OrderState laggingAt;

        boolean deleted;

        OrderState latest() {
            return versions.get(versions.size() - 1);
        }
    }

    private final Map<String, History> orders = new HashMap<>();
    private final Map<String, String> owners = new HashMap<>();
    private final SearchIndex index;

    public OrderStore(Clock clock) {
        index = new SearchIndex(clock);
    }

    public SearchIndex index() {
        return index;
    }

    public synchronized int size() {
        return orders.size();
    }

    public synchronized void save(OrderState order) {
        if (isDeleted(order.id())) {
            throw new IllegalStateException("Order " + order.id() + " was deleted.");
        }
        List<OrderState> versions = orders.computeIfAbsent(order.id(), id -> new History()).versions;
        versions.add(order);
        if (versions.size() > VERSIONS_KEPT) {
            versions.remove(0);
        }
        order.fulfillments().forEach(each -> owners.put(each.id(), order.id()));
        order.refunds().forEach(each -> owners.put(each.id(), order.id()));
        order.returns().forEach(each -> owners.put(each.id(), order.id()));
        index.note(order);
    }

    /** The truth about every order, by id. */
    public synchronized List<OrderState> all() {
        return orders.values().stream()
                .map(History::latest)
                .sorted(Comparator.comparing(OrderState::id))
                .toList();
    }

    /** The truth, whatever the API shows, and also of a deleted order. */
    public synchronized Optional<OrderState> latest(String id) {
        return Optional.ofNullable(orders.get(id)).map(History::latest);
    }

    /** The order as the API shows it. */
    public synchronized Optional<OrderState> shown(String id) {
        return Optional.ofNullable(orders.get(id))
                .filter(history -> !history.deleted)
                .flatMap(history -> Optional.ofNullable(history.lagging ? history.laggingAt : history.latest())
                        .map(history.distortion));
    }

    /** The order, as the API shows it, that has the fulfilment, refund or return. */
    public synchronized Optional<OrderState> shownOwnerOf(String partId) {
        return Optional.ofNullable(owners.get(partId)).flatMap(this::shown);
    }

    public synchronized void lag(String id, int changes) {
        if (changes < 0 || changes >= VERSIONS_KEPT) {
            throw new IllegalArgumentException("A read can lag by 0 to " + (VERSIONS_KEPT - 1) + " changes.");
        }
        History history = history(id);
        int version = history.versions.size() - 1 - changes;
        history.lagging = true;
        history.laggingAt = version < 0 ? null : history.versions.get(version);
    }

    public synchronized void catchUp(String id) {
        history(id).lagging = false;
    }

    public synchronized void distort(String id, UnaryOperator<OrderState> distortion) {
        history(id).distortion = distortion;
    }

    /** Hides the order from the API for good, with this as its last version. */
    public synchronized void delete(OrderState last) {
        save(last);
        history(last.id()).deleted = true;
        index.forget(last.id());
    }

    private boolean isDeleted(String id) {
        History history = orders.get(id);
        return history != null && history.deleted;
    }

    private History history(String id) {
        return requireNonNull(orders.get(id), id);
    }
}
