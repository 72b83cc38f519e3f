package dev.bookonce.lambda.routes;
import dev.bookonce.stats.DeliveryCounts;
import dev.bookonce.platform.Refusal;
import dev.bookonce.api.Request;
import dev.bookonce.accounting.ShopStatuses;
import dev.bookonce.orders.HoldSettling;
import dev.bookonce.shops.ShopCheck;
import dev.bookonce.api.Response;
import dev.bookonce.api.Idempotency;
import dev.bookonce.api.OrderActions;
import dev.bookonce.timeline.OrderTimeline;

import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.shopify.admin.Shopify;
import dev.bookonce.shops.Shops;
import dev.bookonce.lambda.Ports;
import java.util.List;
import java.util.function.Supplier;

/** Every route, and what all of them share: idempotency keys, and errors as JSON. */
final class Api {
    private static final int LARGEST_BODY = 64 * 1024;
    private static final String SHOP = "/v1/shops/{domain}";
    private static final String ORDER = SHOP + "/orders/{id}";

    private final Ports ports;
    private final Shops shops;
    private final Idempotency idempotency;
    private final RouteTable router = new RouteTable();

    Api(Ports ports) {
        this.ports = ports;
        shops = ports.newShops();
        idempotency = new Idempotency(ports);
        Shopify shopify = ports.newShopify();
        var settings = new ShopRoutes(shops, shopify);

        router.add("GET /v1/health", ShopStatuses::health)
                .add("GET /v1/shops", ShopStatuses::list)
                .add("GET " + SHOP, ShopStatuses::one)
                .add("PUT " + SHOP, settings::put)
                .add("DELETE " + SHOP, settings::remove)
                .add("POST " + SHOP + "/secrets", settings::rotate)
                .add("DELETE " + SHOP + "/secrets/old", settings::retireOld)
                .add("GET " + SHOP + "/check", call -> ShopCheck.run(call, shopify))
                .add("GET " + SHOP + "/deliveries", DeliveryCounts::byHour);
        router.add("GET " + SHOP + "/feed", FeedRoutes::feed)
                .add("GET " + SHOP + "/entries", FeedRoutes::period)
                .add("GET " + SHOP + "/stock", FeedRoutes::stock)
                .add("GET " + SHOP + "/documents/{number}", DocumentRoutes::get)
                .add("PATCH " + SHOP + "/documents/{number}", DocumentRoutes::edit);
        router.add("GET " + SHOP + "/search", OrderRoutes::search)
                .add("GET " + SHOP + "/orders", OrderRoutes::list)
                .add("GET " + ORDER, OrderRoutes::get)
                .add("GET " + ORDER + "/timeline", OrderTimeline::page)
                .add("POST " + ORDER + "/resolve", HoldSettling::resolve)
                .add("POST " + ORDER + "/retry", OrderActions::retry)
                .add("POST " + SHOP + "/retries", OrderActions::retryAll);
        router.add("GET " + ORDER + "/deliveries/{key}/body", DeliveryRoutes::body)
                .add("POST " + ORDER + "/deliveries/{key}/replay", DeliveryRoutes::replay)
                .add("GET " + SHOP + "/strays", DeliveryRoutes::strays)
                .add("GET " + SHOP + "/strays/{key}/body", DeliveryRoutes::strayBody)
                .add("POST " + SHOP + "/strays/{key}/replay", DeliveryRoutes::replayStray)
                .add("GET /v1/dead-letters", DeadLetterRoutes::count)
                .add("POST /v1/dead-letters/redrive", DeadLetterRoutes::redrive);
        router.add("GET " + SHOP + "/backfill", JobRoutes::backfill)
                .add("POST " + SHOP + "/backfill", JobRoutes::startBackfill)
                .add("GET " + SHOP + "/audits", JobRoutes::audits)
                .add("POST " + SHOP + "/audits", JobRoutes::startAudit)
                .add("GET " + SHOP + "/privacy-requests", PrivacyRoutes::requests)
                .add("GET " + ORDER + "/personal-data", PrivacyRoutes::personalData)
                .add("DELETE " + ORDER + "/personal-data", PrivacyRoutes::erase);
        router.add("GET " + SHOP + "/destinations", DestinationRoutes::list)
                .add("POST " + SHOP + "/destinations/{name}/resume", DestinationRoutes::resume)
                .add("POST " + SHOP + "/destinations/{name}/skip", DestinationRoutes::skip)
                .add("POST " + SHOP + "/destinations/{name}/rewind", DestinationRoutes::rewind);
    }

    List<String> routes() {
        return router.routes();
    }

    Response handle(Request request) {
        try {
            if (request.body().length() > LARGEST_BODY) {
                throw new Refusal(413, "The body is longer than " + LARGEST_BODY + " characters.");
            }
            RouteTable.Match match = router.find(request.method(), request.path());
            Call.checkQuery(request);
            Supplier<Response> work = () -> match.action().apply(new Call(request, match.parameters(), ports, shops));
            if (request.method().equals("GET")) {
                return work.get();
            }
            Response response = idempotency.once(request, work);
            ports.telemetry()
                    .event("api.write")
                    .with("request", request)
                    .with("caller", request.caller())
                    .with("status", response.status())
                    .log();
            return response;
        } catch (InvalidInput invalid) {
            return Response.invalid(invalid);
        } catch (Refusal refusal) {
            return refusal.response();
        } catch (RuntimeException e) {
            ports.telemetry()
                    .event("api.failed")
                    .with("request", request)
                    .error(e)
                    .log();
            return Response.error(
                    500, "BookOnce failed; the api function's log has the cause. The request is safe to send again.");
        }
    }
}
