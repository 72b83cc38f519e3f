package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.ORDER;
import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.contract.api.DeliveryView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.queue.Message.Recheck.Reason;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.Webhook;
import dev.bookonce.storefront.WebhookReader;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stored deliveries: their counts, their bodies, and replays. A replay reads the delivery's order again. */
final class DeliveryRoutes {
    /** The largest body that fits Lambda's reply as base64. */
    private static final int LARGEST_SHOWN = 4_500_000;

    private DeliveryRoutes() {}

    static void addTo(RouteTable routes) {
        routes.get(
                SHOP + "/deliveries",
                call -> call.features().deliveryCounts().byHour(call.listedDomain(), call.after(), call.limit()));
        routes.add("GET", ORDER + "/deliveries/{key}/body", call -> shown(body(call, call.orderId())));
        routes.post(ORDER + "/deliveries/{key}/replay", DeliveryRoutes::replay);
        routes.get(
                SHOP + "/strays",
                call -> call.features().deliveries().strays(call.listedDomain(), call.after(), call.limit()));
        routes.add("GET", SHOP + "/strays/{key}/body", call -> shown(body(call, null)));
        routes.post(SHOP + "/strays/{key}/replay", DeliveryRoutes::replayStray);
    }

    private static Response replay(Call call) {
        call.requireNoBody();
        call.features().deliveries().find(call.listedDomain(), call.orderId(), call.path("key"));
        return call.readAgain(call.orderId(), Reason.REPLAY);
    }

    /** Looks for the stray's order again. The caller may give another topic, or the order's id. */
    private static Response replayStray(Call call) {
        Fields body = call.body(Requests.StrayReplay.class);
        Supplier<InvalidInput> invalid = () -> body.invalid("orderId", "must be an order's number, as text");
        Optional<String> given = body.text("orderId").map(id -> Ids.parse(id).orElseThrow(invalid));
        DeliveryView stray = call.features().deliveries().find(call.listedDomain(), null, call.path("key"));
        String orderId = given.or(() -> orderOfStray(call, body.text("topic").orElse(stray.topic())))
                .orElseThrow(() -> new Refusal(422, "It still leads to no order. Give its topic or its orderId."));
        return call.readAgain(orderId, Reason.REPLAY);
    }

    private static Optional<String> orderOfStray(Call call, String topic) {
        WebhookReader reader =
                call.features().storefronts().webhooksOf(call.listedShop().platform());
        var webhook = new Webhook(Map.of(), body(call, null));
        return Optional.ofNullable(
                reader.subjectOf(call.domain(), topic, webhook).orderId());
    }

    private static byte[] body(Call call, @Nullable String orderId) {
        return call.features().deliveries().body(call.listedDomain(), orderId, call.path("key"));
    }

    private static Response shown(byte[] body) {
        if (body.length > LARGEST_SHOWN) {
            String size = "Its body has " + body.length + " bytes, more than a reply can hold.";
            throw new Refusal(422, size + " It is in the bucket, under bodies/.");
        }
        return Response.bytes(body);
    }
}
