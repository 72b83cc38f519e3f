package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.ORDER;
import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.intake.Deliveries;
import dev.bookonce.privacy.PrivacyAnswers;

/** The platform's privacy requests, and an order's personal data. */
final class PrivacyRoutes {

    private PrivacyRoutes() {}

    static void addTo(RouteTable routes) {
        routes.get(
                SHOP + "/privacy-requests",
                call -> answers(call).requests(call.listedDomain(), call.after(), call.limit()));
        routes.get(ORDER + "/personal-data", call -> answers(call).heldOn(call.domain(), call.order()));
        routes.add("DELETE", ORDER + "/personal-data", PrivacyRoutes::erase);
    }

    static PrivacyAnswers answers(Call call) {
        Deliveries deliveries = call.features().deliveries();
        return new PrivacyAnswers(
                call.table(), call.feeds(), deliveries, call.ports().orders(), call.clock());
    }

    private static Response erase(Call call) {
        call.requireNoBody();
        return Response.accepted(answers(call).erase(call.listedDomain(), call.orderId(), call.caller()));
    }
}
