package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.feed.DailySales;
import dev.bookonce.feed.FeedQueries;

/** The feed, and what is worked out from it. */
final class FeedRoutes {
    private static final int USUAL_BALANCES = 2000;
    private static final int MOST_BALANCES = 5000;

    private FeedRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET " + SHOP + "/feed", FeedRoutes::feed)
                .add("GET " + SHOP + "/entries", FeedRoutes::dated)
                .add("GET " + SHOP + "/sales", FeedRoutes::sales)
                .add("GET " + SHOP + "/stock", FeedRoutes::stock);
    }

    private static Response feed(Call call) {
        return Response.ok(queries(call).after(call.listedDomain(), call.number("after", 0), call.limit()));
    }

    private static Response dated(Call call) {
        return Response.ok(
                queries(call).dated(call.listedDomain(), call.days(), call.number("after", 0), call.limit()));
    }

    private static Response sales(Call call) {
        return Response.ok(new DailySales(call.features().feeds(), call.listedDomain())
                .page(call.days(), call.number("after", 0), call.limit()));
    }

    private static Response stock(Call call) {
        return Response.ok(
                queries(call).stock(call.listedDomain(), call.after(), call.limit(USUAL_BALANCES, MOST_BALANCES)));
    }

    private static FeedQueries queries(Call call) {
        return new FeedQueries(call.features().feeds());
    }
}
