package dev.bookonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.client.ShopClient;
import dev.bookonce.client.TimelineLine;
import dev.bookonce.contract.api.AuditPage;
import dev.bookonce.contract.api.DeliveryTotals;
import dev.bookonce.contract.api.FeedPage;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.api.OutstandingOrder;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.ShopStatus;
import dev.bookonce.contract.feed.FeedEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Fetches what each page shows. */
final class Pages {
    private static final int RECENT_ENTRIES = 60;
    private static final int RECENT_DOCUMENTS = 6;
    private static final int ORDERS_PER_PAGE = 50;

    private Pages() {}

    static Reply home(Visit visit) {
        List<ShopStatus> shops = visit.api().shops().limit(2).toList();
        return new Reply.SeeOther(shops.size() == 1 ? "/shops/" + shops.get(0).domain() : "/shops");
    }

    static Reply shops(Visit visit) {
        Page<ShopStatus> page =
                visit.api().at("shops").after(visit.form().get("after")).page(ShopStatus.class);
        return new Reply.Page(200, "shops", Map.of("list", page));
    }

    static Reply overview(Visit visit, Instant now) {
        ShopClient shop = visit.shop();
        ShopStatus status = shop.status();
        var concerns = new ArrayList<>(status.concerns());
        concerns.addAll(visit.api().deadLetters().concerns());
        List<DeliveryTotals.Hour> hours = shop.at("deliveries")
                .with("limit", Chart.HOURS)
                .items(DeliveryTotals.Hour.class)
                .limit(Chart.HOURS)
                .toList();
        return visit.page(
                "overview",
                Map.of(
                        "shop",
                        status,
                        "concerns",
                        concerns,
                        "chart",
                        Chart.of(hours, now),
                        "documents",
                        recentDocuments(shop, status.head())));
    }

    static Reply search(Visit visit) {
        String query = visit.form().get("q").strip();
        List<OrderView> orders = query.isEmpty() ? List.of() : visit.shop().search(query);
        return orders.size() == 1
                ? new Reply.SeeOther(visit.link("orders", orders.get(0).id()))
                : visit.page("search", Map.of("query", query, "orders", orders));
    }

    static Reply outstanding(Visit visit) {
        OrderStatus status = visit.status();
        Page<OutstandingOrder> page = visit.shop()
                .orders(status)
                .with("limit", ORDERS_PER_PAGE)
                .with("after", visit.form().get("after"))
                .page(OutstandingOrder.class);
        return visit.page("outstanding", Map.of("status", status, "list", page));
    }

    static Reply audit(Visit visit) {
        return visit.page("audit", Map.of("audits", visit.shop().at("audits").get(AuditPage.class)));
    }

    static Reply order(Visit visit) {
        String id = visit.path("order");
        return visit.page(
                "order",
                Map.of(
                        "order", visit.shop().at("orders", id).get(OrderView.class),
                        "lines", TimelineLine.of(visit.shop().timeline(id))));
    }

    static Reply body(Visit visit) {
        byte[] body = visit.shop()
                .at("orders", visit.path("order"), "deliveries", visit.path("key"), "body")
                .bytes();
        return new Reply.Text("text/plain; charset=utf-8", new String(body, UTF_8));
    }

    static Reply uninvoiced(Visit visit) {
        return visit.page(
                "uninvoiced",
                Map.of(
                        "list",
                        visit.shop()
                                .uninvoiced()
                                .with("limit", ORDERS_PER_PAGE)
                                .with("after", visit.form().get("after"))
                                .page(OutstandingOrder.class)));
    }

    /** Newest first. */
    private static List<FeedEntry> recentDocuments(ShopClient shop, long head) {
        return shop.at("feed").with("after", Math.max(0, head - RECENT_ENTRIES)).get(FeedPage.class).entries().stream()
                .filter(entry -> entry.type().issuesDocument())
                .sorted(Comparator.comparing(FeedEntry::seq).reversed())
                .limit(RECENT_DOCUMENTS)
                .toList();
    }
}
