package dev.bookonce.orders.sync;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.orders.store.OpenOrder;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.queue.Message.Recheck;
import dev.bookonce.queue.Queue;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.storefront.ShopApi;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a page of orders in one call to the shop, for a job, and commits each as a worker would. */
public record PageSync(OrderRepository orders, OrderSync sync, Queue queue, Telemetry telemetry) {
    /**
     * Returns the rechecks that it could not commit. An order whose last read failed is among them, so that it holds up no page.
     * The rows are read before the shop is, so a page that has grown old never lands on a newer commit.
     */
    public ShopAnswer<List<Recheck>> sync(Shop shop, ShopApi api, List<Recheck> page, OrderBatch batch) {
        Map<String, Recheck> left = page.stream()
                .collect(toMap(Recheck::orderId, recheck -> recheck, (one, same) -> one, LinkedHashMap::new));
        List<OpenOrder> rows = orders.openAll(shop.listed(), List.copyOf(left.keySet())).stream()
                .filter(open -> open.order().progress().unread() == null)
                .toList();
        List<ShopApi.Wanted> wanted = rows.stream()
                .map(open -> new ShopApi.Wanted(
                        open.order().id(), open.order().placedAt().orElse(null)))
                .toList();
        return api.orders(wanted).flatMap(read -> {
            for (int place = 0; place < rows.size(); place++) {
                Recheck recheck = requireNonNull(left.get(wanted.get(place).id()));
                ShopAnswer<Boolean> committed = commit(shop, rows.get(place), recheck, read, place, batch);
                if (committed instanceof ShopAnswer.Withheld<Boolean> withheld) {
                    // An order that takes longer to read than a job has would be begun afresh by every job.
                    if (withheld.why().cause() == NotNow.Cause.OUT_OF_TIME) {
                        queue.send(recheck.envelope());
                    }
                    return ShopAnswer.withheld(withheld.why());
                }
                if (committed.orElseGet(why -> false)) {
                    left.remove(recheck.orderId());
                }
            }
            return ShopAnswer.of(List.copyOf(left.values()));
        });
    }

    private ShopAnswer<Boolean> commit(
            Shop shop, OpenOrder open, Recheck recheck, ShopApi.OrderPage page, int place, OrderBatch batch) {
        try {
            return page.order(place)
                    .map(answer -> sync.commit(
                            shop, open, OrderMessages.of(recheck.orderId(), List.of(recheck)), answer, batch));
        } catch (RuntimeException e) {
            telemetry
                    .event("page.order_failed")
                    .with("shop", shop.domain())
                    .with("orderId", recheck.orderId())
                    .error(e)
                    .log();
            return ShopAnswer.of(false);
        }
    }
}
