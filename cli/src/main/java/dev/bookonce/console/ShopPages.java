package dev.bookonce.console;

import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.AuditPage;
import dev.bookonce.contract.api.AuditReport;
import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.DeliveryTotals;
import dev.bookonce.contract.api.DocumentLine;
import dev.bookonce.contract.api.Redriven;
import dev.bookonce.contract.api.ShopStatus;
import dev.bookonce.contract.api.Stray;
import java.util.List;
import java.util.Map;

/** The shops, and how one stands. */
final class ShopPages {
    private static final int LATEST_DOCUMENTS = 6;

    private ShopPages() {}

    static Reply home(Visit visit) {
        List<ShopStatus> shops = visit.api().shops().limit(2).toList();
        return new Reply.SeeOther(shops.size() == 1 ? "/shops/" + shops.get(0).domain() : "/shops");
    }

    static Reply list(Visit visit) {
        return new Reply.Page(
                200,
                "shops",
                Map.of(
                        "list",
                        visit.api().at("shops").after(visit.form().get("after")).page(ShopStatus.class),
                        "deadLetters",
                        visit.api().deadLetters(),
                        "form",
                        visit.form().fields(),
                        "addCommand",
                        visit.api().command("shop add FILE")));
    }

    static Reply overview(Visit visit) {
        ShopClient shop = visit.shop();
        List<DeliveryTotals.Hour> hours = shop.at("deliveries")
                .with("limit", DeliveryChart.HOURS)
                .items(DeliveryTotals.Hour.class)
                .limit(DeliveryChart.HOURS)
                .toList();
        return visit.page(
                "overview",
                Map.of(
                        "chart",
                        DeliveryChart.of(hours, visit.now()),
                        "documents",
                        shop.at("documents")
                                .with("limit", LATEST_DOCUMENTS)
                                .page(DocumentLine.class)
                                .items()));
    }

    static Reply check(Visit visit) {
        return visit.page("check", Map.of("report", visit.shop().at("check").get(CheckReport.class)));
    }

    static Reply audits(Visit visit) {
        return visit.page("audit", Map.of("audits", visit.shop().at("audits").get(AuditPage.class)));
    }

    static Reply startAudit(Visit visit) {
        visit.shop().at("audits").post(AuditReport.class);
        return new Reply.SeeOther(visit.link("audit"));
    }

    static Reply strays(Visit visit) {
        return visit.page(
                "strays", Map.of("list", visit.paged(visit.shop().at("strays")).page(Stray.class)));
    }

    static Reply strayBody(Visit visit) {
        return Reply.text(visit.shop().at("strays", visit.path("key"), "body").bytes());
    }

    static Reply redrive(Visit visit) {
        visit.api().at("dead-letters", "redrive").post(Redriven.class);
        return new Reply.SeeOther("/shops?done=redriven");
    }
}
