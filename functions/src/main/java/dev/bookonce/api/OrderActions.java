package dev.bookonce.api;

import dev.bookonce.ledger.Status;
import dev.bookonce.ledger.book.Settlement;
import dev.bookonce.platform.Fields;
import dev.bookonce.platform.Json;
import dev.bookonce.queue.Message;
import dev.bookonce.shopify.Routing;
import dev.bookonce.store.Posting;
import dev.bookonce.store.Shop;
import dev.bookonce.store.row.Attention;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.store.row.Progress;
import dev.bookonce.store.table.Page;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a person can do about an order. Each is safe to do twice. */
final class OrderActions {
    private static final int RETRIES_AT_ONCE = 200;

    record Enqueued(List<String> orderIds, @Nullable String next) {}

    private OrderActions() {}

    /** Settles the order's holds as they stand. One that is not held is left as it is. */
    static Response resolve(Call call) {
        Fields body = call.body("reason", "action");
        String reason = body.requiredText("reason");
        Settlement.Action action =
                body.choice("action", List.of(Settlement.Action.values())).orElse(Settlement.Action.DISMISS);
        Shop shop = call.shop();
        String id = call.order(shop.rows()).id();
        Posting.Cause cause = call.by("resolve", "Settled the hold (" + Json.name(action) + "): " + reason);
        OrderRecord order = call.ports()
                .orderBook()
                .amend(
                        shop,
                        id,
                        open -> Optional.of(open.order())
                                .filter(found -> found.status() == Status.HELD)
                                .map(held -> {
                                    List<Settlement> settlements = held.progress().standing().holds().stream()
                                            .map(hold -> new Settlement(
                                                    hold.key(),
                                                    action,
                                                    reason,
                                                    call.request().caller(),
                                                    call.now()))
                                            .toList();
                                    Progress due = held.progress()
                                            .dueNow("Its hold is settled, and it is being read again.", call.now());
                                    return Posting.of(
                                            held.with(held.booked().settled(settlements))
                                                    .with(due),
                                            List.of(),
                                            cause);
                                }))
                .order();
        enqueue(call, List.of(id), Message.Recheck.Reason.RETRY);
        return Response.ok(OrderRoutes.view(order));
    }

    /** Any id will do, so that an order which BookOnce never heard of can be fetched. */
    static Response retry(Call call) {
        call.body();
        return enqueue(call, List.of(call.orderId()), Message.Recheck.Reason.RETRY);
    }

    static Response retryAll(Call call) {
        Fields body = call.body("status", "after");
        Status status = OrderRoutes.outstanding(body.requiredText("status"));
        String after = body.text("after")
                .map(id -> Routing.id(id).orElseThrow(() -> body.invalid("after", "must be the last reply's next")))
                .orElse(null);
        Page<String> ids = call.shop()
                .rows()
                .attention(status)
                .page(call.table(), after, RETRIES_AT_ONCE)
                .map(Attention::orderId);
        enqueue(call, ids.items(), Message.Recheck.Reason.RETRY);
        return Response.accepted(new Enqueued(ids.items(), ids.next()));
    }

    static Response enqueue(Call call, List<String> orderIds, Message.Recheck.Reason reason) {
        String shop = call.shop().domain();
        call.ports()
                .orders()
                .send(orderIds.stream()
                        .map(id -> new Message.Recheck(shop, id, reason, call.now(), null).envelope())
                        .toList());
        return Response.accepted(new Enqueued(orderIds, null));
    }
}
