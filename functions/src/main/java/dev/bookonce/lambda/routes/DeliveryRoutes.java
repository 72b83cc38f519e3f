package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.ORDER;
import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.contract.api.DeliveryView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.Webhook;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stored deliveries: their counts, their bodies, and replays. A replay reads the delivery's order again. */
final class DeliveryRoutes {
    /** The largest body that fits Lambda's reply as base64. */
    private static final int LARGEST_SHOWN = 4_500_000;

    private DeliveryRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET " + SHOP + "/deliveries", DeliveryRoutes::byHour)
                .add("GET " + ORDER + "/deliveries/{key}/body", call -> shown(body(call, call.orderId())))
                .add("POST " + ORDER + "/deliveries/{key}/replay", DeliveryRoutes::replay)
                .add("GET " + SHOP + "/strays", DeliveryRoutes::strays)
                .add("GET " + SHOP + "/strays/{key}/body", call -> shown(body(call, null)))
                .add("POST " + SHOP + "/strays/{key}/replay", DeliveryRoutes::replayStray);
    }

    private static Response byHour(Call call) {
        return Response.ok(call.features().deliveryCounts().byHour(call.listedDomain(), call.after(), call.limit()));
    }

    private static Response strays(Call call) {
        return Response.ok(call.features().deliveries().strays(call.listedDomain(), call.after(), call.limit()));
    }

    private static Response replay(Call call) {
        call.requireNoBody();
        call.features().deliveries().find(call.listedDomain(), call.orderId(), call.path("key"));
        return readAgain(call.orderId(), call);
    }

    /** Looks for the stray's order again. The caller may give another topic, or the order's id. */
    private static Response replayStray(Call call) {
        Fields body = call.body(Requests.StrayReplay.class);
        Optional<String> given = body.text("orderId")
                .map(id ->
                        Ids.parse(id).orElseThrow(() -> body.invalid("orderId", "must be an order's number, as text")));
        DeliveryView stray = call.features().deliveries().find(call.listedDomain(), null, call.path("key"));
        String orderId = given.or(() -> Optional.ofNullable(call.features()
                        .storefronts()
                        .webhooksOf(call.listedShop().platform())
                        .subjectOf(
                                call.domain(),
                                body.text("topic").orElse(stray.topic()),
                                new Webhook(Map.of(), body(call, null)))
                        .orderId()))
                .orElseThrow(() -> new Refusal(422, "It still leads to no order. Give its topic or its orderId."));
        return readAgain(orderId, call);
    }

    private static Response readAgain(String orderId, Call call) {
        return Response.accepted(
                call.features().rechecks().now(call.shop().domain(), List.of(orderId), Message.Recheck.Reason.REPLAY));
    }

    private static byte[] body(Call call, @Nullable String orderId) {
        return call.features().deliveries().body(call.listedDomain(), orderId, call.path("key"));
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
