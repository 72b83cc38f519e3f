package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.ORDER;
import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.payouts.PayoutTransactions;
import java.util.Optional;

/** Finds payouts, and acts on one that is not booked. */
final class PayoutRoutes {
    private static final String PAYOUT = SHOP + "/payouts/{id}";
    private static final int PER_PAGE = 50;

    private PayoutRoutes() {}

    static void addTo(RouteTable routes) {
        routes.get(SHOP + "/payouts", PayoutRoutes::list);
        routes.get(PAYOUT, call -> payouts(call).find(call.path("id")));
        routes.get(
                PAYOUT + "/transactions",
                call -> transactions(call).ofPayout(call.path("id"), call.after(), call.limit()));
        routes.get(
                ORDER + "/payout-transactions",
                call -> transactions(call).ofOrder(call.order(), call.afterSeq(), call.limit()));
        routes.get(
                SHOP + "/payout-transactions",
                call -> transactions(call).bookedOn(call.days(), call.after(), call.limit()));
        routes.post(PAYOUT + "/retry", PayoutRoutes::retry);
        routes.post(PAYOUT + "/dismiss", PayoutRoutes::dismiss);
    }

    private static Record list(Call call) {
        PayoutRepository payouts = payouts(call);
        Optional<String> sought = call.query("q");
        if (sought.isPresent()) {
            return payouts.search(sought.get());
        }
        boolean outstanding = call.has("status", "outstanding");
        int limit = call.limitUpTo(PER_PAGE);
        return outstanding ? payouts.outstanding(call.after(), limit) : payouts.page(call.after(), limit);
    }

    private static Response retry(Call call) {
        call.requireNoBody();
        call.requireConnected();
        PayoutView payout = payouts(call).retry(call.path("id"), call.now());
        call.runJobNow();
        return Response.accepted(payout);
    }

    private static Response dismiss(Call call) {
        String reason = call.body(Requests.PayoutDismissal.class).requiredText("reason");
        call.requireConnected();
        return Response.ok(payouts(call).dismiss(call.path("id"), reason, call.caller()));
    }

    private static PayoutTransactions transactions(Call call) {
        return new PayoutTransactions(payouts(call), call.feedQueries());
    }

    private static PayoutRepository payouts(Call call) {
        return call.features().payouts(call.listedDomain());
    }
}
