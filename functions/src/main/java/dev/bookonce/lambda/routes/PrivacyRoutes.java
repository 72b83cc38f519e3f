package dev.bookonce.lambda.routes;

import static dev.bookonce.lambda.routes.RouteTable.ORDER;
import static dev.bookonce.lambda.routes.RouteTable.SHOP;

import dev.bookonce.api.Response;
import dev.bookonce.privacy.PrivacyAnswers;

/** The platform's privacy requests, and an order's personal data. */
final class PrivacyRoutes {

    private PrivacyRoutes() {}

    static void addTo(RouteTable routes) {
        routes.add("GET " + SHOP + "/privacy-requests", PrivacyRoutes::requests)
                .add(
                        "GET " + ORDER + "/personal-data",
                        call -> Response.ok(answers(call).heldOn(call.domain(), call.order())))
                .add("DELETE " + ORDER + "/personal-data", PrivacyRoutes::erase);
    }

    static PrivacyAnswers answers(Call call) {
        return new PrivacyAnswers(
                call.ports().table(),
                call.features().feeds(),
                call.features().deliveries(),
                call.ports().orders(),
                call.ports().clock());
    }

    private static Response requests(Call call) {
        return Response.ok(answers(call).requests(call.listedDomain(), call.after(), call.limit()));
    }

    private static Response erase(Call call) {
        call.requireNoBody();
        return Response.accepted(answers(call)
                .erase(call.listedDomain(), call.orderId(), call.request().caller()));
    }
}
