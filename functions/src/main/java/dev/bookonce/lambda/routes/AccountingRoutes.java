package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.accounting.Closing;
import dev.bookonce.accounting.Look;
import dev.bookonce.accounting.MonthReports;
import dev.bookonce.accounting.PeriodLog;
import dev.bookonce.api.Response;
import dev.bookonce.contract.api.ConnectionView;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.settings.AccountNames;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.FeedQueries;
import dev.bookonce.journal.Journal;
import dev.bookonce.lambda.Features;
import dev.bookonce.orders.search.UnfinishedOrders;
import dev.bookonce.payouts.PayoutStanding;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Shop;
import dev.bookonce.status.ShopStatuses;
import java.time.Instant;
import java.time.LocalDate;

/** Shop statuses, accounting reports, and closing a period. */
final class AccountingRoutes {
    private static final int SHOPS_PER_PAGE = 25;
    private static final int MOST_ITEMS = 10_000;

    private AccountingRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET /v1/shops", AccountingRoutes::shops)
                .add("GET " + SHOP, call -> Response.ok(statuses(call).of(call.listedShop())))
                .add("GET " + SHOP + "/report", AccountingRoutes::report)
                .add("GET " + SHOP + "/journal", AccountingRoutes::journal)
                .add("GET " + SHOP + "/open-items", AccountingRoutes::openItems)
                .add(
                        "GET " + SHOP + "/periods",
                        call -> Response.ok(closing(call).periods()))
                .add("POST " + SHOP + "/periods", AccountingRoutes::close)
                .add("POST " + SHOP + "/periods/look", AccountingRoutes::look)
                .add("POST " + SHOP + "/periods/reopen", AccountingRoutes::reopen);
    }

    private static Response shops(Call call) {
        return Response.ok(call.features()
                .shops()
                .page(call.after(), call.limit(SHOPS_PER_PAGE, SHOPS_PER_PAGE))
                .map(statuses(call)::of));
    }

    private static Response report(Call call) {
        return Response.ok(reports(call).of(call.days(), names(call), call.after()));
    }

    private static Response openItems(Call call) {
        return Response.ok(reports(call).openItems(call.date("to"), call.after(), call.limit(MOST_ITEMS, MOST_ITEMS)));
    }

    private static Response journal(Call call) {
        Days days = call.days();
        Page<FeedEntry> page = new FeedQueries(call.features().feeds())
                .bearingOn(call.listedDomain(), days, call.number("after", 0), call.limit());
        var journal = new Journal(names(call));
        return Response.ok(new Page<>(
                page.items().stream()
                        .flatMap(entry -> journal.of(entry).stream())
                        .filter(posted -> days.has(posted.date()))
                        .toList(),
                page.next()));
    }

    private static Response close(Call call) {
        Fields body = call.body(Requests.Closing.class);
        var request =
                new Requests.Closing(closedThrough(body), body.flag("force").orElse(false));
        call.requireConnected();
        try {
            return Response.ok(closing(call).close(request, call.request().caller()));
        } catch (Refusal refusal) {
            // The next job may supply what closing lacks, such as a fresh look at the shop or a payout.
            call.runJobNow();
            throw refusal;
        }
    }

    private static Response look(Call call) {
        call.requireNoBody();
        call.requireConnected();
        call.runJobNow();
        return Response.accepted(closing(call).periods());
    }

    private static Response reopen(Call call) {
        Fields body = call.body(Requests.Reopening.class);
        var request = new Requests.Reopening(closedThrough(body), body.requiredText("reason"));
        call.requireConnected();
        return Response.ok(closing(call).reopen(request, call.request().caller()));
    }

    private static LocalDate closedThrough(Fields body) {
        return body.date("closedThrough").orElseThrow(() -> body.invalid("closedThrough", "is required"));
    }

    /** The shop's own account names. A removed shop has none, since its settings are gone. */
    private static AccountNames names(Call call) {
        return call.features()
                .shops()
                .current(call.domain())
                .map(shop -> shop.settings().accounts())
                .orElse(AccountNames.NONE);
    }

    private static MonthReports reports(Call call) {
        Features features = call.features();
        String shop = call.domain();
        return new MonthReports(
                shop,
                features.feeds(),
                call.ports().blobs(),
                features.checkpoints(shop),
                features.payouts(shop),
                closing(call),
                call.ports().clock());
    }

    private static Closing closing(Call call) {
        Features features = call.features();
        ListedShop shop = call.listedShop();
        Instant bookFrom =
                features.shops().current(shop.domain()).map(Shop::bookFrom).orElse(shop.addedAt());
        ConnectionView connection = features.connections().of(shop);
        PeriodLog log = features.periodLog(shop.domain());
        var payouts = new PayoutStanding(call.ports().table(), features.feeds(), shop.domain());
        Look look = Look.at(
                shop,
                bookFrom,
                connection,
                features.jobProgress(),
                payouts,
                call.ports().now());
        return new Closing(log, payouts, look, new UnfinishedOrders(call.ports().table(), shop.domain()));
    }

    private static ShopStatuses statuses(Call call) {
        Features features = call.features();
        return new ShopStatuses(
                call.ports().table(),
                features.connections(),
                features.deliveryCounts(),
                features.orders(),
                features.feeds(),
                features.jobProgress(),
                features.auditReports(),
                call.ports().sweepEvery(),
                call.ports().clock());
    }
}
