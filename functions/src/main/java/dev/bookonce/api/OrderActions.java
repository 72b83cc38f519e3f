package dev.bookonce.api;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.queue.Message;
import dev.bookonce.shopify.webhook.WebhookParser;
import dev.bookonce.store.row.Attention;
import dev.bookonce.contract.api.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a person can do about an order. Each is safe to do twice. */
final class OrderActions {
    private static final int RETRIES_AT_ONCE = 200;

    record Enqueued(List<String> orderIds, @Nullable String next) {}

    private OrderActions() {}

    /** Any id will do, so that an order which BookOnce never heard of can be fetched. */
    static Response retry(Call call) {
        call.body();
        return enqueue(call, List.of(call.orderId()), Message.Recheck.Reason.RETRY);
    }

    static Response retryAll(Call call) {
        Fields body = call.body("status", "after");
        OrderStatus status = OrderRoutes.outstanding(body.requiredText("status"));
        String after = body.text("after")
                .map(id -> ShopifyIds.parse(id).orElseThrow(() -> body.invalid("after", "must be the last reply's next")))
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
