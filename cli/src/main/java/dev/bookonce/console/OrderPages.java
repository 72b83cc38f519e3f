package dev.bookonce.console;

import dev.bookonce.client.TimelineLine;
import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.api.OrderList;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.OutstandingOrder;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.api.ShopStatus;
import dev.bookonce.contract.api.TimelineItem;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds orders, shows one, and acts on it. A form that is sent twice does nothing twice. */
final class OrderPages {
    private static final int MOST_SHOPS_SEARCHED = 100;

    record Found(String shop, OrderView order) {}

    private OrderPages() {}

    static Reply list(Visit visit) {
        ListFilter filter = ListFilter.of(visit);
        OrderList list = filter.read(
                visit.paged(visit.shop().at("orders-placed")),
                "status",
                page -> page.get(OrderList.class),
                new OrderList(List.of(), null, true));
        return visit.page("orders", Map.of("list", list, "filter", filter));
    }

    static Reply search(Visit visit) {
        String query = visit.form().get("q").strip();
        List<String> shops = visit.api()
                .shops()
                .map(ShopStatus::domain)
                .limit(MOST_SHOPS_SEARCHED + 1)
                .toList();
        // The shop that the person was looking at is searched however many there are.
        List<Found> found = Stream.concat(
                        Stream.of(visit.form().get("shop")).filter(domain -> !domain.isEmpty()),
                        shops.stream().limit(MOST_SHOPS_SEARCHED))
                .distinct()
                .filter(shop -> !query.isEmpty())
                .flatMap(shop ->
                        visit.api().shop(shop).searchLoosely(query).stream().map(order -> new Found(shop, order)))
                .toList();
        return found.size() == 1
                ? new Reply.SeeOther(
                        "/shops/" + visit.api().shop(found.get(0).shop()).domain() + "/orders/"
                                + found.get(0).order().id())
                : new Reply.Page(
                        200,
                        "search",
                        Map.of(
                                "query",
                                query,
                                "found",
                                found,
                                "allSearched",
                                shops.size() <= MOST_SHOPS_SEARCHED,
                                "command",
                                visit.api().command("retry ID --shop SHOP")));
    }

    static Reply outstanding(Visit visit) {
        OrderStatus status = status(visit);
        return visit.page(
                "outstanding",
                Map.of(
                        "status",
                        status,
                        "list",
                        visit.paged(visit.shop().orders(status)).page(OutstandingOrder.class)));
    }

    static Reply uninvoiced(Visit visit) {
        return visit.page(
                "uninvoiced",
                Map.of("list", visit.paged(visit.shop().uninvoiced()).page(OutstandingOrder.class)));
    }

    static Reply one(Visit visit) {
        String id = visit.path("order");
        // The history first, so that the order is at least as new as any answer in it.
        List<TimelineItem> timeline = visit.shop().timeline(id);
        return visit.page(
                "order",
                Map.of(
                        "order",
                        visit.shop().at("orders", id).get(OrderView.class),
                        "lines",
                        TimelineLine.of(timeline),
                        "answers",
                        answers(timeline)));
    }

    static Reply body(Visit visit) {
        return Reply.text(visit.shop()
                .at("orders", visit.path("order"), "deliveries", visit.path("key"), "body")
                .bytes());
    }

    static Reply retry(Visit visit) {
        return awaiting("", visit, () -> visit.shop().retry(visit.path("order")));
    }

    static Reply retryAll(Visit visit) {
        visit.shop().retryAll(status(visit));
        return visit.done("retried", visit.path("status"));
    }

    static Reply resolve(Visit visit) {
        Form form = visit.form();
        HoldAction action = Fields.oneOf(List.of(HoldAction.values()), form.get("action"), "action");
        return awaiting(
                "resolved",
                visit,
                () -> visit.shop()
                        .resolve(
                                visit.path("order"),
                                new Requests.Resolution(form.get("hold"), form.get("reason"), action)));
    }

    /** Leads to the order's page, which waits for one more answer than its history has now. */
    private static Reply awaiting(String notice, Visit visit, Runnable ask) {
        int before = answers(visit.shop().timeline(visit.path("order"))).size();
        ask.run();
        return new Reply.SeeOther(visit.link("orders", visit.path("order")) + "?done=" + notice + "&answer=" + before);
    }

    private static List<TimelineItem.Decision> answers(List<TimelineItem> timeline) {
        return timeline.stream()
                .flatMap(item -> Stream.ofNullable(item.decision()))
                .filter(TimelineItem.Decision::answersAPerson)
                .toList();
    }

    private static OrderStatus status(Visit visit) {
        return Json.MAPPER.convertValue(visit.path("status"), OrderStatus.class);
    }
}
