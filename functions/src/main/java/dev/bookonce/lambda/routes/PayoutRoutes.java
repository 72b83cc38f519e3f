package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.ORDER;
import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.feed.FeedQueries;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.payouts.PayoutTransactions;
import java.util.Optional;

/** Finds payouts, and acts on one that is not booked. */
final class PayoutRoutes {
    private static final String PAYOUT = SHOP + "/payouts/{id}";
    private static final int PER_PAGE = 50;

    private PayoutRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET " + SHOP + "/payouts", PayoutRoutes::list)
                .add("GET " + PAYOUT, call -> Response.ok(payouts(call).find(call.path("id"))))
                .add(
                        "GET " + PAYOUT + "/transactions",
                        call -> Response.ok(transactions(call).ofPayout(call.path("id"), call.after(), call.limit())))
                .add(
                        "GET " + ORDER + "/payout-transactions",
                        call -> Response.ok(
                                transactions(call).ofOrder(call.order(), call.number("after", 0), call.limit())))
                .add(
                        "GET " + SHOP + "/payout-transactions",
                        call -> Response.ok(transactions(call).bookedOn(call.days(), call.after(), call.limit())))
                .add("POST " + PAYOUT + "/retry", PayoutRoutes::retry)
                .add("POST " + PAYOUT + "/dismiss", PayoutRoutes::dismiss);
    }

    private static Response list(Call call) {
        PayoutRepository payouts = payouts(call);
        Optional<String> sought = call.query("q");
        if (sought.isPresent()) {
            return Response.ok(payouts.search(sought.get()));
        }
        Optional<String> status = call.query("status");
        if (status.filter(asked -> !asked.equals("outstanding")).isPresent()) {
            throw new InvalidInput("status", "must be outstanding, or left out");
        }
        int limit = call.limit(PER_PAGE, PER_PAGE);
        return Response.ok(
                status.isPresent() ? payouts.outstanding(call.after(), limit) : payouts.page(call.after(), limit));
    }

    private static Response retry(Call call) {
        call.requireNoBody();
        call.requireConnected();
        PayoutView payout = payouts(call).retry(call.path("id"), call.ports().now());
        call.runJobNow();
        return Response.accepted(payout);
    }

    private static Response dismiss(Call call) {
        String reason = call.body(Requests.PayoutDismissal.class).requiredText("reason");
        call.requireConnected();
        return Response.ok(
                payouts(call).dismiss(call.path("id"), reason, call.request().caller()));
    }

    private static PayoutTransactions transactions(Call call) {
        return new PayoutTransactions(
                payouts(call), new FeedQueries(call.features().feeds()));
    }

    private static PayoutRepository payouts(Call call) {
        return call.features().payouts(call.listedDomain());
    }
}
