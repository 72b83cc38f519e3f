package dev.bookonce.jobs;

import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.PageSync;
import dev.bookonce.queue.Message.Recheck;
import dev.bookonce.queue.Queue;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Shops;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopAnswer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads and books orders for a job, a page at a time. */
public record OrderReads(Shops shops, OrderRepository orders, PageSync pages, Queue queue) {
    /** In the order given. */
    public ShopAnswer<?> read(JobStep step, Stream<String> orderIds, Recheck.Reason reason) {
        return read(step, orderIds, reason, () -> {});
    }

    /** A job lasts minutes, and must not book under older settings than a worker would. */
    public ShopAnswer<Shop> current(JobStep step) {
        return shops.current(step.domain())
                .map(ShopAnswer::of)
                .orElseGet(() -> ShopAnswer.withheld(new NotNow(NotNow.Cause.REMOVED, "The shop has been removed.")));
    }

    /**
     * Reads each listed order whose books do not match the listing, unless it waits for the catch-up.
     *
     * @return those that it had to leave to the queue, and that the books do not show as waiting or held
     */
    public ShopAnswer<List<Listing.Item>> changed(JobStep step, List<Listing.Item> listed, Recheck.Reason reason) {
        return current(step).map(Shop::policy).flatMap(policy -> {
            Map<String, KnownOrder> known = orders.findReadable(
                    step.domain(),
                    listed.stream().map(Listing.Item::id).distinct().toList());
            Stream<String> unread = listed.stream()
                    .filter(order -> Stream.ofNullable(known.get(order.id()))
                            .noneMatch(row -> row.awaitsTheCatchUp() || row.matches(order.fingerprint(), policy)))
                    .map(Listing.Item::id);
            return read(step, unread, reason, () -> {})
                    .map(queued -> listed.stream()
                            .filter(order -> queued.contains(order.id())
                                    && Stream.ofNullable(known.get(order.id()))
                                            .noneMatch(row -> row.standing().hasWorkOutstanding()))
                            .toList());
        });
    }

    /** An order that cannot be committed at the second try is left to the queue. Returns those. */
    ShopAnswer<Set<String>> read(
            JobStep step, Stream<String> orderIds, Recheck.Reason reason, Runnable beforeEachPage) {
        List<Recheck> all = orderIds.distinct()
                .map(id -> new Recheck(step.domain(), id, reason, step.scheduledAt(), null))
                .toList();
        var queued = new HashSet<String>();
        ShopAnswer<Set<String>> soFar = ShopAnswer.of(queued);
        for (int from = 0; from < all.size() && soFar.notNow().isEmpty(); ) {
            List<Recheck> page =
                    all.subList(from, Math.min(all.size(), from + step.api().pageSize()));
            from += page.size();
            beforeEachPage.run();
            soFar = readPage(step, page)
                    .flatMap(left -> left.isEmpty() ? ShopAnswer.of(left) : readPage(step, left))
                    .map(left -> {
                        queue.send(left.stream().map(Recheck::envelope).toList());
                        left.forEach(recheck -> queued.add(recheck.orderId()));
                        return queued;
                    });
        }
        return soFar;
    }

    private ShopAnswer<List<Recheck>> readPage(JobStep step, List<Recheck> page) {
        return step.api()
                .awaitRoom(page.size())
                .flatMap(room -> current(step))
                .flatMap(shop -> pages.sync(shop, step.api(), page));
    }
}
