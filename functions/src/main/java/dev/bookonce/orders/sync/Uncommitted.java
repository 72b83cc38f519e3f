package dev.bookonce.orders.sync;

import static java.util.Objects.requireNonNull;

import dev.bookonce.orders.store.OrderWriter;
import dev.bookonce.orders.store.SharedCommit;
import dev.bookonce.queue.Message.Recheck;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.Shop;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The orders of a page that have not been committed. It logs what becomes of each. */
final class Uncommitted implements SharedCommit.Listener {
    private final Shop shop;
    private final OrderSync sync;
    private final Telemetry telemetry;
    private final Map<String, Recheck> left = new LinkedHashMap<>();

    Uncommitted(Shop shop, List<Recheck> page, OrderSync sync, Telemetry telemetry) {
        this.shop = shop;
        this.sync = sync;
        this.telemetry = telemetry;
        page.forEach(recheck -> left.putIfAbsent(recheck.orderId(), recheck));
    }

    List<String> ids() {
        return List.copyOf(left.keySet());
    }

    List<Recheck> rechecks() {
        return List.copyOf(left.values());
    }

    Recheck recheck(String orderId) {
        return requireNonNull(left.get(orderId));
    }

    OrderMessages messages(String orderId) {
        return OrderMessages.of(orderId, List.of(recheck(orderId)));
    }

    @Override
    public void committed(OrderWriter.Committed committed) {
        sync.report(committed, messages(committed.order().id()));
        left.remove(committed.order().id());
    }

    @Override
    public void failed(String orderId, RuntimeException failure) {
        telemetry
                .event("page.order_failed")
                .with("shop", shop.domain())
                .with("orderId", orderId)
                .error(failure)
                .log();
    }

    @Override
    public void failedTogether(RuntimeException failure) {
        telemetry
                .event("page.commit_failed")
                .with("shop", shop.domain())
                .error(failure)
                .log();
    }
}
