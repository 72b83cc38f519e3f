package dev.bookonce.orders.sync;

import dev.bookonce.orders.store.OpenOrder;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.SharedCommit;
import dev.bookonce.queue.Message.Recheck;
import dev.bookonce.queue.Queue;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.storefront.ShopApi;
import java.util.List;
import java.util.Optional;

/** Reads a page of orders in one call to the shop, for a job, and commits them in that order, several to a transaction. */
public record PageSync(OrderRepository orders, OrderSync sync, Queue queue, Telemetry telemetry) {
    /**
     * Returns the rechecks that it could not commit. An order whose last read failed is among them, so that it holds up no page.
     * The rows are read before the shop is, so a page that has grown old never lands on a newer commit.
     */
    public ShopAnswer<List<Recheck>> sync(Shop shop, ShopApi api, List<Recheck> page) {
        var left = new Uncommitted(shop, page, sync, telemetry);
        List<OpenOrder> rows = orders.openAll(shop.listed(), left.ids(), left::failed).stream()
                .filter(open -> open.order().progress().unread() == null)
                .toList();
        if (rows.isEmpty()) {
            return ShopAnswer.of(left.rechecks());
        }
        List<ShopApi.Wanted> wanted = rows.stream()
                .map(open -> new ShopApi.Wanted(
                        open.order().id(), open.order().placedAt().orElse(null)))
                .toList();
        return api.orders(wanted).flatMap(read -> commit(shop, rows, read, left));
    }

    private ShopAnswer<List<Recheck>> commit(
            Shop shop, List<OpenOrder> rows, ShopApi.OrderPage page, Uncommitted left) {
        SharedCommit commit =
                sync.writer().tryTogether(shop.domain(), rows.get(0).head(), left);
        for (int place = 0; place < rows.size(); place++) {
            OpenOrder open = rows.get(place);
            String id = open.order().id();
            Optional<NotNow> trouble = Optional.empty();
            try {
                trouble = page.order(place)
                        .then(answer -> {
                            commit.add(sync.propose(shop, open, left.messages(id), answer));
                            return ShopAnswer.DONE;
                        })
                        .notNow();
            } catch (RuntimeException e) {
                left.failed(id, e);
            }
            if (trouble.isPresent()) {
                commit.finish();
                // An order that takes longer to read than a job has would be begun afresh by every job.
                if (trouble.get().cause() == NotNow.Cause.OUT_OF_TIME) {
                    queue.send(left.recheck(id).envelope());
                }
                return ShopAnswer.withheld(trouble.get());
            }
        }
        commit.finish();
        return ShopAnswer.of(left.rechecks());
    }
}
