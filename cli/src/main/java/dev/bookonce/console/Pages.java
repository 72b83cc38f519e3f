package dev.bookonce.console;

import static dev.bookonce.support.Words.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.client.Concern;
import dev.bookonce.client.TimelineLine;
import dev.bookonce.client.ShopClient;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Fetches what each page shows. */
final class Pages {
    private static final int RECENT_ENTRIES = 60;
    private static final int RECENT_DOCUMENTS = 6;
    private static final int ORDERS_PER_PAGE = 50;

    private Pages() {}

    static Reply home(Visit visit) {
        List<JsonNode> shops = visit.api().shops().limit(2).toList();
        return new Reply.SeeOther(shops.size() == 1 ? "/shops/" + text(shops.get(0), "domain") : "/shops");
    }

    static Reply shops(Visit visit) {
        JsonNode page =
                visit.api().at("shops").with("after", visit.form().get("after")).get();
        return new Reply.Page(200, "shops", Map.of("list", page));
    }

    static Reply overview(Visit visit, Instant now) {
        ShopClient shop = visit.shop();
        JsonNode status = shop.status();
        var concerns = new ArrayList<>(Concern.of(status));
        concerns.addAll(Concern.ofDeadLetters(visit.api().deadLetters()));
        List<JsonNode> hours = shop.at("deliveries")
                .with("limit", Chart.HOURS)
                .items()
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
                        recentDocuments(shop, status.path("head").asLong())));
    }

    static Reply search(Visit visit) {
        String query = visit.form().get("q").strip();
        List<JsonNode> orders = query.isEmpty() ? List.of() : visit.shop().search(query);
        return orders.size() == 1
                ? new Reply.SeeOther(visit.link("orders", text(orders.get(0), "id")))
                : visit.page("search", Map.of("query", query, "orders", orders));
    }

    static Reply outstanding(Visit visit) {
        String status = visit.path("status");
        JsonNode page = visit.shop()
                .orders(status)
                .with("limit", ORDERS_PER_PAGE)
                .with("after", visit.form().get("after"))
                .get();
        return visit.page("outstanding", Map.of("status", status, "list", page));
    }

    static Reply audit(Visit visit) {
        return visit.page("audit", Map.of("audits", visit.shop().at("audits").get()));
    }

    static Reply order(Visit visit) {
        String id = visit.path("order");
        return visit.page(
                "order",
                Map.of(
                        "order", visit.shop().at("orders", id).get(),
                        "moments", TimelineLine.of(visit.shop().timeline(id))));
    }

    static Reply body(Visit visit) {
        byte[] body = visit.shop()
                .at("orders", visit.path("order"), "deliveries", visit.path("key"), "body")
                .bytes();
        return new Reply.Text("text/plain; charset=utf-8", new String(body, UTF_8));
    }

    static Reply document(Visit visit) {
        return visit.page(
                "document",
                Map.of("doc", visit.shop().at("documents", visit.path("number")).get()));
    }

    /** Newest first. */
    private static List<JsonNode> recentDocuments(ShopClient shop, long head) {
        return shop.at("feed")
                .with("after", Math.max(0, head - RECENT_ENTRIES))
                .get()
                .path("entries")
                .valueStream()
                .filter(entry -> text(entry, "type").endsWith(".issued"))
                .sorted(Comparator.comparingLong(entry -> -entry.path("seq").asLong()))
                .limit(RECENT_DOCUMENTS)
                .toList();
    }
}
