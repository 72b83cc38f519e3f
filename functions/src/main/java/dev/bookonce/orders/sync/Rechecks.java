package dev.bookonce.orders.sync;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.api.Enqueued;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.orders.store.DueOrder;
import dev.bookonce.orders.store.OpenOrder;
import dev.bookonce.orders.store.OrderBatch;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderRows;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.Queue;
import dev.bookonce.shops.JobStep;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Shops;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.OrderSummary;
import dev.bookonce.storefront.shopify.admin.PagedOrderReader;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Has orders read that no webhook told of: by the processor for a person, and by the page for a job. */
public record Rechecks(Queue queue, Shops shops, OrderRepository orders, OrderSync sync) {
    /** An order that loses so many races is left to the processor, which takes its turn with that order's webhooks. */
    private static final int MOST_RACES = 2;

    private static final int ASKED_AT_ONCE = 200;

    /** For a person who is waiting. Any id will do, so that an order which BookOnce never heard of can be fetched. */
    public Enqueued now(String shop, List<String> orderIds, Message.Recheck.Reason reason) {
        queue.send(orderIds.stream()
                .map(id -> new Message.Recheck(shop, id, reason, orders.now(), null).envelope())
                .toList());
        return new Enqueued(orderIds, null);
    }

    public Enqueued allNow(String shop, Requests.RetryAll request) {
        Page<String> ids = OrderRows.of(shop)
                .dueOrders(request.status())
                .page(orders.table, request.after(), ASKED_AT_ONCE)
                .map(DueOrder::orderId);
        return new Enqueued(now(shop, ids.items(), Message.Recheck.Reason.ASKED).orderIds(), ids.next());
    }

    /** Reads and books the orders, in the order given. It throws once the step's time is up, or Shopify is out of reach. */
    public void read(JobStep step, Stream<String> orderIds, Message.Recheck.Reason reason) {
        read(step, orderIds, reason, () -> {});
    }

    /**
     * Reads each listed order whose books were not made from what the listing shows. Those that wait for the catch-up are left to it.
     *
     * @return those that it had to leave to the queue, and that the books do not show as waiting or held
     */
    public List<OrderSummary> changed(JobStep step, List<OrderSummary> listed, Message.Recheck.Reason reason) {
        Policy policy = current(step).policy();
        Map<String, OrderRow> known = OrderRows.of(step.domain())
                .orders()
                .get(
                        orders.table,
                        listed.stream().map(OrderSummary::id).distinct().toList());
        Set<String> queued = read(
                step,
                listed.stream()
                        .filter(order -> Stream.ofNullable(known.get(order.id()))
                                .noneMatch(row ->
                                        row.progress().throttled() != null || row.matches(order.fingerprint(), policy)))
                        .map(OrderSummary::id),
                reason,
                () -> {});
        return listed.stream()
                .filter(order -> queued.contains(order.id())
                        && Stream.ofNullable(known.get(order.id()))
                                .noneMatch(row -> row.standing().hasWorkOutstanding()))
                .toList();
    }

    /** Returns those that it left to the queue. */
    public Set<String> read(
            JobStep step, Stream<String> orderIds, Message.Recheck.Reason reason, Runnable beforeEachPage) {
        var queued = new HashSet<String>();
        var pages = new PagedOrderReader(step.api());
        List<Message.Recheck> all = orderIds.distinct()
                .map(id -> new Message.Recheck(step.domain(), id, reason, step.scheduledAt(), null))
                .toList();
        for (int from = 0; from < all.size(); ) {
            List<Message.Recheck> page = all.subList(from, Math.min(all.size(), from + pages.size()));
            from += page.size();
            beforeEachPage.run();
            for (int race = 0; race < MOST_RACES && !page.isEmpty(); race++) {
                page = readPage(step, pages, page);
            }
            queue.send(page.stream().map(Message::envelope).toList());
            page.forEach(left -> queued.add(left.orderId()));
        }
        return queued;
    }

    /**
     * Returns those that it could not commit. The rows are read before Shopify is, and each commit is conditional on its row,
     * so a page that has grown old never lands on a newer commit.
     */
    private List<Message.Recheck> readPage(JobStep step, PagedOrderReader pages, List<Message.Recheck> page) {
        pages.awaitRoom();
        List<OpenOrder> all = orders.openAll(
                current(step), page.stream().map(Message.Recheck::orderId).toList());
        List<OpenOrder> rows = all.stream()
                .filter(open -> open.order().progress().unread() == null)
                .toList();
        List<PagedOrderReader.Reading> readings =
                pages.read(rows.stream().map(open -> open.order().id()).toList());
        var batch = new OrderBatch(step.deadline());
        Map<String, Message.Recheck> left = page.stream()
                .collect(toMap(Message.Recheck::orderId, recheck -> recheck, (one, same) -> one, LinkedHashMap::new));
        for (int place = 0; place < rows.size(); place++) {
            Message.Recheck recheck =
                    requireNonNull(left.get(rows.get(place).order().id()));
            try {
                if (sync.commitFromPage(
                        rows.get(place),
                        recheck,
                        pages.persevere(recheck.orderId(), readings.get(place)),
                        step.api(),
                        batch)) {
                    left.remove(recheck.orderId());
                }
            } catch (ShopifyTrouble trouble) {
                // One that takes longer than a job has would be begun afresh by every job.
                if (trouble.kind() == ShopifyTrouble.Kind.OUT_OF_TIME) {
                    queue.send(recheck.envelope());
                }
                throw trouble;
            } catch (RuntimeException e) {
                sync.telemetry()
                        .event("page.order_failed")
                        .with("shop", step.domain())
                        .with("orderId", recheck.orderId())
                        .error(e)
                        .log();
            }
        }
        return List.copyOf(left.values());
    }

    /** A job lasts minutes, and must book under no older settings than a worker would. */
    public Shop current(JobStep step) {
        return shops.current(step.domain())
                .orElseThrow(() -> new ShopifyTrouble(ShopifyTrouble.Kind.OUT_OF_TIME, "The shop has been removed."));
    }
}
