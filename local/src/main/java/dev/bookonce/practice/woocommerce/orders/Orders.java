package dev.bookonce.practice.woocommerce.orders;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.OrderStore;
import dev.bookonce.practice.state.SearchIndex;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The shop's orders, each with its marks. */
public final class Orders {
    private final OrderStore store;
    private final Map<String, Marks> marks = new ConcurrentHashMap<>();

    public Orders(OrderStore store) {
        this.store = store;
    }

    public Marks marksOf(String id) {
        return marks.computeIfAbsent(id, any -> new Marks());
    }

    public StoredOrder stored(OrderState order) {
        return new StoredOrder(order, marksOf(order.id()));
    }

    /** The order as the API shows it, which a cache may have kept for too long. */
    public Optional<StoredOrder> shown(String id) {
        return store.shown(id).map(this::stored);
    }

    /** Earliest first, and by id within a second. */
    public Stream<StoredOrder> find(SearchIndex.Filter filter, SearchIndex.SortKey key) {
        return store.index().find(filter, key, null, Long.MAX_VALUE).stream()
                .flatMap(found -> shown(Long.toUnsignedString(found.id())).stream());
    }
}
