package dev.bookonce.lambda.routes;
import dev.bookonce.timeline.OrderTimeline;
import dev.bookonce.platform.Refusal;
import dev.bookonce.api.Response;
import dev.bookonce.api.OrderActions;

import dev.bookonce.contract.json.Fields;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.WebhookSubject;
import dev.bookonce.shopify.webhook.WebhookParser;
import dev.bookonce.orders.DeliveryRow;
import dev.bookonce.table.Shelf;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Stored deliveries: their bodies, and playing them again. A body is never booked, so a replay reads its order afresh. */
final class DeliveryRoutes {
    /** What still fits Lambda's reply once it is in base64. */
    private static final int LARGEST_SHOWN = 4_500_000;

    record Stray(Instant receivedAt, OrderTimeline.DeliveryView delivery) {}

    private DeliveryRoutes() {}

    static Response body(Call call) {
        return shown(bytes(event(call.rows().events(call.orderId()), call), call));
    }

    static Response replay(Call call) {
        call.body();
        event(call.rows().events(call.orderId()), call);
        return OrderActions.enqueue(call, List.of(call.orderId()), Message.Recheck.Reason.REPLAY);
    }

    /** Newest first. */
    static Response strays(Call call) {
        return Response.ok(call.rows()
                .strays()
                .pageBackwards(call.table(), call.after(), call.limit())
                .map(event -> new Stray(event.receivedAt(), OrderTimeline.view(event))));
    }

    static Response strayBody(Call call) {
        return shown(bytes(event(call.rows().strays(), call), call));
    }

    /** Routes it again, under another topic or to a given order if a person knows better. */
    static Response replayStray(Call call) {
        Fields body = call.body("topic", "orderId");
        Optional<String> given = body.text("orderId")
                .map(id -> ShopifyIds.parse(id)
                        .orElseThrow(() -> body.invalid("orderId", "must be an order's number, as text")));
        DeliveryRow event = event(call.rows().strays(), call);
        String orderId = given.orElseGet(() -> {
            WebhookSubject route = WebhookParser.of(call.domain(), body.text("topic").orElse(event.topic()), bytes(event, call));
            return Optional.ofNullable(route.orderId())
                    .orElseThrow(() -> new Refusal(422, "It still leads to no order. Give its topic or its orderId."));
        });
        return OrderActions.enqueue(call, List.of(orderId), Message.Recheck.Reason.REPLAY);
    }

    private static DeliveryRow event(Shelf<DeliveryRow> events, Call call) {
        return events.cell(call.path("key"))
                .value(call.table())
                .orElseThrow(() -> Refusal.notFound("such delivery; they are kept for 90 days"));
    }

    private static byte[] bytes(DeliveryRow event, Call call) {
        return Optional.ofNullable(event.body())
                .flatMap(body -> body.bytes(call.ports().blobs()))
                .orElseThrow(() -> new Refusal(410, "Its body has been erased."));
    }

    private static Response shown(byte[] body) {
        if (body.length > LARGEST_SHOWN) {
            throw new Refusal(
                    422,
                    "Its body has " + body.length
                            + " bytes, more than a reply can hold. It is in the bucket, under bodies/.");
        }
        return Response.bytes(body);
    }
}
