package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.ORDER;
import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OutstandingOrder;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.Features;
import dev.bookonce.orders.edits.HoldSettling;
import dev.bookonce.orders.search.OrderLists;
import dev.bookonce.orders.search.OrderViews;
import dev.bookonce.queue.Message;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.Ids;
import dev.bookonce.timeline.OrderTimeline;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds orders, and acts on them. */
final class OrderRoutes {

    private static final int ORDERS_PER_PAGE = 100;

    private OrderRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET " + SHOP + "/search", OrderRoutes::search)
                .add("GET " + SHOP + "/orders", OrderRoutes::list)
                .add("GET " + SHOP + "/orders-placed", OrderRoutes::placed)
                .add("GET " + ORDER, OrderRoutes::one)
                .add("GET " + ORDER + "/timeline", OrderRoutes::timeline)
                .add("POST " + ORDER + "/resolve", OrderRoutes::resolve)
                .add("POST " + ORDER + "/retry", OrderRoutes::retry)
                .add("POST " + SHOP + "/retries", OrderRoutes::retryAll);
    }

    private static Response one(Call call) {
        ListedShop shop = call.listedShop();
        return Response.ok(call.features()
                .orderViews(shop)
                .of(
                        call.features().orders().existing(shop.domain(), call.orderId()),
                        call.features().destinations().of(shop)));
    }

    private static Response placed(Call call) {
        return Response.ok(new OrderLists(
                        call.ports().table(),
                        views(call),
                        call.domain(),
                        call.features().jobProgress().hasIndexed(call.domain()))
                .page(
                        call.openDays(),
                        call.choice("status", OrderStatus.values()).orElse(null),
                        call.after(),
                        call.limit(ORDERS_PER_PAGE, ORDERS_PER_PAGE)));
    }

    private static Response search(Call call) {
        var search = call.features().orderSearch(call.listedShop());
        String text = call.requiredQuery("q").strip();
        Optional<String> match = call.query("match");
        if (match.filter(how -> !how.equals("loosely")).isPresent()) {
            throw new InvalidInput("match", "must be loosely, or left out");
        }
        return Response.ok(
                match.isPresent()
                        ? search.loosely(text, call.limit())
                        : search.exactly(text, call.after(), call.limit()));
    }

    private static Response list(Call call) {
        String asked = call.requiredQuery("status");
        if (asked.equals(OutstandingOrder.UNINVOICED)) {
            return Response.ok(views(call).uninvoiced(call.after(), call.limit()));
        }
        OrderStatus status = outstanding(asked);
        return Response.ok(views(call).outstanding(status, call.after(), call.limit()));
    }

    private static Response timeline(Call call) {
        Features features = call.features();
        var timeline = new OrderTimeline(
                features.deliveries(), features.deliveryCounts(), views(call), features.feeds(), features.pushLog());
        return Response.ok(timeline.page(call.domain(), call.order(), call.number("after", 0), call.limit(100, 200)));
    }

    private static Response resolve(Call call) {
        Fields body = call.body(Requests.Resolution.class);
        String reason = body.requiredText("reason");
        HoldAction action = body.choice("action", List.of(HoldAction.values())).orElse(HoldAction.DISMISS);
        var request = new Requests.Resolution(body.requiredText("hold"), reason, action);
        Features features = call.features();
        Shop shop = call.shop();
        var settling = new HoldSettling(
                features.orders(),
                features.orderWriter(),
                features.rechecks(),
                call.ports().clock());
        return Response.ok(features.orderViews(shop.listed())
                .view(settling.settle(
                        shop, call.orderId(), request, call.request().caller())));
    }

    private static Response retry(Call call) {
        call.requireNoBody();
        List<String> order = List.of(call.orderId());
        return Response.accepted(
                call.features().rechecks().now(call.shop().domain(), order, Message.Recheck.Reason.ASKED));
    }

    private static Response retryAll(Call call) {
        Fields body = call.body(Requests.RetryAll.class);
        var request = new Requests.RetryAll(
                outstanding(body.requiredText("status")),
                body.text("after")
                        .map(id ->
                                Ids.parse(id).orElseThrow(() -> body.invalid("after", "must be the last reply's next")))
                        .orElse(null));
        return Response.accepted(call.features().rechecks().allNow(call.shop().domain(), request));
    }

    private static OrderStatus outstanding(String name) {
        return Stream.of(OrderStatus.HELD, OrderStatus.WAITING)
                .filter(status -> Json.name(status).equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInput("status", "must be held or waiting, or for a list, uninvoiced"));
    }

    private static OrderViews views(Call call) {
        return call.features().orderViews(call.listedShop());
    }
}
