package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.accounting.MonthReports;
import dev.bookonce.accounting.ShopStatuses;
import dev.bookonce.api.Response;
import dev.bookonce.lambda.Features;

/** How the shops stand, and what a period adds up to. */
final class AccountingRoutes {
    private static final int SHOPS_PER_PAGE = 25;

    private AccountingRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET /v1/shops", AccountingRoutes::shops)
                .add("GET " + SHOP, call -> Response.ok(statuses(call).of(call.listedShop())))
                .add("GET " + SHOP + "/report", AccountingRoutes::report);
    }

    private static Response shops(Call call) {
        return Response.ok(call.features()
                .shops()
                .page(call.after(), call.limit(SHOPS_PER_PAGE, SHOPS_PER_PAGE))
                .map(statuses(call)::of));
    }

    private static Response report(Call call) {
        var reports = new MonthReports(call.features().feeds(), call.features().orders());
        return Response.ok(reports.of(call.listedDomain(), call.date("from"), call.date("to"), call.after()));
    }

    private static ShopStatuses statuses(Call call) {
        Features features = call.features();
        return new ShopStatuses(
                features.connections(),
                features.deliveryCounts(),
                features.orders(),
                features.feeds(),
                features.jobProgress(),
                features.auditReports());
    }
}
