package dev.bookonce.lambda.routes;

import dev.bookonce.api.Request;
import dev.bookonce.api.Response;
import dev.bookonce.api.SavedReplies;
import dev.bookonce.contract.api.ApiError;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.lambda.Features;
import dev.bookonce.lambda.Ports;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.runtime.Telemetry;
import java.util.List;
import java.util.function.Supplier;

/** Every route, and what all of them share: tenants, idempotency keys, and errors as JSON. */
public final class Api {

    private static final String FAILED =
            "BookOnce failed; the api function's log has the cause. The request is safe to send again.";
    private final Features features;
    private final RouteTable routeTable = new RouteTable();

    public Api(Ports ports) {
        features = new Features(ports);
        FleetRoutes.addTo(routeTable);
        ShopRoutes.addTo(routeTable);
        DefaultsRoutes.addTo(routeTable);
        ConnectionRoutes.addTo(routeTable);
        FeedRoutes.addTo(routeTable);
        OrderRoutes.addTo(routeTable);
        DocumentRoutes.addTo(routeTable);
        EInvoiceRoutes.addTo(routeTable);
        DeliveryRoutes.addTo(routeTable);
        DeadLetterRoutes.addTo(routeTable);
        JobRoutes.addTo(routeTable);
        PrivacyRoutes.addTo(routeTable);
        DestinationRoutes.addTo(routeTable);
        AccountingRoutes.addTo(routeTable);
        PayoutRoutes.addTo(routeTable);
        StatementRoutes.addTo(routeTable);
        PurgeRoutes.addTo(routeTable);
    }

    public List<String> routes() {
        return routeTable.routes();
    }

    public Response handle(Request request) {
        try {

            TenantPath path = TenantPath.of(request.path());
            RouteTable.Match match = routeTable.find(request.method(), path.route());
            if (request.body().length() > match.largestBody()) {
                throw new Refusal(413, "The body is longer than " + match.largestBody() + " characters.");
            }
            Call.checkQuery(request);
            var call = new Call(request, path.tenant(), match.parameters(), features);
            if (match.needsItsShop()) {
                call.requireTheTenantsShop();
            }
            Supplier<Response> work = () -> match.action().apply(call);
            if (request.method().equals("GET")) {
                return work.get();
            }
            SavedReplies.checkKey(request);
            String shop = match.parameters().containsKey("domain") ? call.domain() : null;
            Response response = match.keepsItsReply()
                    ? features.savedReplies().once(request, path.tenant(), shop, work)
                    : work.get();
            event("api.write", request)
                    .with("caller", request.caller())
                    .with("status", response.status())
                    .log();
            return response;
        } catch (InvalidInput invalid) {
            return Response.error(400, new ApiError(String.valueOf(invalid.getMessage()), invalid.field(), null));
        } catch (Refusal refusal) {
            return Response.error(refusal.status(), refusal.error());
        } catch (RuntimeException e) {
            event("api.failed", request).error(e).log();

            return Response.error(500, new ApiError(FAILED, null, null));
        }
    }

    private Telemetry.Line event(String name, Request request) {
        return features.ports().telemetry().event(name).with("request", request);
    }
}
