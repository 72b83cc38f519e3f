package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.jobs.BackfillRequests;
import dev.bookonce.shops.Shop;

/** Starts back-fills and audits, and reports on them. */
final class JobRoutes {
    private static final int AUDITS_PER_PAGE = 10;

    private JobRoutes() {}

    static void addTo(RouteTable routes) {
        routes.get(SHOP + "/backfill", call -> backfills(call).latest(call.listedDomain()));
        routes.post(SHOP + "/backfill", JobRoutes::startBackfill);
        routes.get(
                SHOP + "/audits",
                call -> call.features()
                        .auditReports()
                        .page(call.listedDomain(), call.after(), call.limitUpTo(AUDITS_PER_PAGE)));
        routes.post(SHOP + "/audits", JobRoutes::startAudit);
    }

    private static Response startBackfill(Call call) {
        Fields body = call.body(Requests.StartBackfill.class);
        Shop shop = call.shop();
        var request = new Requests.StartBackfill(
                body.requiredText("from"), body.flag("dryRun").orElse(false));
        return started(backfills(call).start(shop, request), call);
    }

    private static Response startAudit(Call call) {
        var request = new Requests.StartAudit(
                call.body(Requests.StartAudit.class).flag("dismiss").orElse(false));
        return started(call.features().auditReports().start(call.shop().domain(), request), call);
    }

    private static Response started(Record progress, Call call) {
        call.runJobNow();
        return Response.accepted(progress);
    }

    private static BackfillRequests backfills(Call call) {
        return new BackfillRequests(call.table(), call.shops(), call.features().connections(), call.clock());
    }
}
