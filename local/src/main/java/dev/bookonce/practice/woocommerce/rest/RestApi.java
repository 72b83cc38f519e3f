package dev.bookonce.practice.woocommerce.rest;

import dev.bookonce.practice.CallLog;
import dev.bookonce.practice.Reply;
import dev.bookonce.practice.woocommerce.orders.Orders;
import dev.bookonce.practice.woocommerce.orders.RestError;
import dev.bookonce.practice.woocommerce.orders.Site;
import dev.bookonce.practice.woocommerce.webhooks.Webhooks;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The API's door: its key, its outages, its log of calls and its routes. */
public final class RestApi {

    private static final Pattern ID = Pattern.compile("(?<=/)\\d+");

    private final ApiKey key;
    private final SiteRoutes site;
    private final OrderRoutes orders;
    private final WebhookRoutes webhooks;
    private final CallLog<Request> calls = new CallLog<>();
    private volatile @Nullable Reply outage;

    public RestApi(Site site, Orders orders, Webhooks webhooks, Clock clock) {
        key = new ApiKey(site.details().domain());
        this.site = new SiteRoutes(site, clock);
        this.orders = new OrderRoutes(site, orders);
        this.webhooks = new WebhookRoutes(site, webhooks);
    }

    public ApiKey key() {
        return key;
    }

    /** How many calls it has had, answered or not. */
    public long callCount() {
        return calls.count();
    }

    /** The latest calls, oldest first. */
    public List<Request> calls() {
        return calls.latest();
    }

    /** A 401 is WooCommerce's own. Any other status comes with an HTML page, so a 200 is a firewall's or a maintenance page. */
    public void failWith(int status) {
        outage = status == 401 ? Replies.error(ApiKey.unknown()) : Reply.html(status, "One moment, please");
    }

    public void recover() {
        outage = null;
    }

    public Reply handle(String method, String target, String authorization, byte[] body) {
        Optional<Request> request = Request.parse(method, target, body);
        request.ifPresent(calls::add);
        Reply failure = outage;
        if (failure != null) {
            return failure;
        }
        try {
            return request.map(call -> answer(call, authorization)).orElseGet(() -> Reply.html(200, "Practice shop"));
        } catch (RestError refusal) {
            return Replies.error(refusal);
        }
    }

    private Reply answer(Request request, String authorization) {
        if (request.route().equals("/")) {
            // Outside WooCommerce's routes, WordPress takes the key for a user's name.
            if (!authorization.isEmpty()) {
                throw new RestError(401, "invalid_username", "Unknown username.");
            }
            return site.index(request);
        }
        key.check(request, authorization);
        Matcher ids = ID.matcher(request.route());
        String id = ids.find() ? ids.group() : "";
        return switch (request.method() + " " + ids.replaceAll("{id}")) {
            case "GET /wc/v3/settings/general" -> site.generalSettings(request);
            case "GET /wc/v3/system_status" -> site.systemStatus(request);
            case "GET /wc/v3/products" -> site.products(request);
            case "GET /wc/v3/orders" -> orders.list(request);
            case "GET /wc/v3/orders/statuses" -> OrderRoutes.statusNames(request);
            case "GET /wc/v3/orders/{id}" -> orders.one(request, id);
            case "GET /wc/v3/orders/{id}/refunds" -> orders.refunds(request, id);
            case "GET /wc/v3/webhooks" -> webhooks.list(request);
            case "POST /wc/v3/webhooks" -> webhooks.create(request);
            case "POST /wc/v3/webhooks/{id}", "PUT /wc/v3/webhooks/{id}" -> webhooks.change(request, id);
            // Every product here is a simple one, and a batch serves only to try the key.
            case "GET /wc/v3/products/{id}/variations", "POST /wc/v3/webhooks/batch" ->
                Replies.all(request, Stream.empty());
            default ->
                throw new RestError(404, "rest_no_route", "No route was found matching the URL and request method.");
        };
    }
}
