package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.Features;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.relay.Erp;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.WorldPorts;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import tools.jackson.databind.node.ObjectNode;

/** A shop to which something of every kind has happened, and a good request for every route. */
abstract class InABusyShop extends OnShopify {
    static final String SHOP = "/v1/shops/{domain}";
    static final String ORDER = SHOP + "/orders/{id}";

    private static final String STATEMENT = """
    {"gateway": "paypal", "balances": [{"currency": "USD", "opening": "0.00", "closing": "0.50"}], "rows": [
      {"id": "S1", "date": "2026-01-15", "kind": "charge", "currency": "USD", "amount": "5.40", "fee": "0.40", "reference": "#1001",
       "original": {"currency": "EUR", "amount": "5.00"}},
      {"id": "S2", "date": "2026-01-15", "kind": "dispute", "currency": "USD", "amount": "-1.00", "reference": "S1"},
      {"id": "S3", "date": "2026-01-15", "kind": "charge", "currency": "USD", "amount": "2.00"},
      {"id": "S4", "date": "2026-01-15", "kind": "other", "currency": "USD", "amount": "-0.50"},
      {"id": "T1", "date": "2026-01-16", "kind": "transfer", "currency": "USD", "amount": "-5.00", "type": "Withdrawal"}]}""";

    record Example(String route, String query, String body) {
        boolean writes() {
            return !route.startsWith("GET");
        }

        boolean keepsItsReply() {
            return writes() && !route.endsWith("/purge");
        }

        Example with(String otherQuery, String otherBody) {
            return new Example(route, otherQuery, otherBody);
        }
    }

    private PracticeOrder order;
    private PracticeOrder held;
    private String deliveryKey;
    private String strayKey;
    private String bookedPayout;
    private String waitingPayout;

    @BeforeEach
    void trade() {
        world.ports()
                .http()
                .serve(
                        "erp.example",
                        request ->
                                new Http.Reply(request.body().contains("\"seq\":4,") ? 500 : 200, Map.of(), "Noted"));
        configure(settings -> {
            Erp.addTo(settings, "erp", "https://erp.example/in");
            settings.withArray("destinations")
                    .addObject()
                    .put("name", "odoo")
                    .put("kind", "odoo")
                    .put("url", "https://odoo.example")
                    .put("database", "erp")
                    .put("apiKey", "an-odoo-key");
            GermanShop.nameTheSeller(settings);
        });
        world.connect(world.newShopify("other.myshopify.com"), settings -> {});
        order = shop.place(GermanShop.to("DE", item("MUG", 3, "10.00"), item("CAP", 1, "5.00"))
                        .taxed("VAT", "0.19")
                        .currency("EUR", "1.10"))
                .pay("5.00", "paypal")
                .pay()
                .fulfil();
        for (int round = 0; round < 2; round++) {
            order.refund("MUG", 1).refundAmount("1.00").note("Round " + round);
            shop.place(item("HAT", 1, "20.00")).pay("5.00").pay("7.00", "paypal");
            held = shop.place(item("HAT", 1, "20.00")).pay().misbehave().addUnknownSale("1.00");
            shop.webhooks().requestCustomerData(order.id(), "7" + round);
            List<Delivery> deliveries = shop.webhooks().drain();
            world.deliver(deliveries);
            world.deliver(
                    deliveries.get(0),
                    shop.webhooks().sign(Topic.RETURNS_UPDATE, ("{\"id\": " + round + "}").getBytes(UTF_8)));
            world.tally();
            world.relay();
            bookedPayout = shop.payments()
                    .add("CHARGE", "3.00")
                    .add("SHIPPING_LABEL", "-1.00", order)
                    .add("CHARGEBACK_FEE", "-2.00", order)
                    .payOut();
            waitingPayout = shop.payments().payOut();
            shop.payments().misstate(waitingPayout, "1.00");
            world.pass(Duration.ofDays(1));
            world.sweep();
        }
        books.call("POST", "/statements", STATEMENT).ok();
        books.call(
                        "POST",
                        "/statements",
                        "{\"gateway\": \"klarna\", \"from\": \"2026-01-15\", \"through\": \"2026-01-16\"}")
                .ok();
        world.pass(Duration.ofSeconds(1));
        deliveryKey = books.timeline(order, "delivery").get(0).path("key").asString();
        strayKey = books.get("/strays").findParents("hasBody").stream()
                .filter(stray -> stray.path("hasBody").asBoolean())
                .findFirst()
                .orElseThrow()
                .path("key")
                .asString();
    }

    /** In an order in which each succeeds. */
    List<Example> examples() {
        ObjectNode settings = Json.object(new Features(world.ports())
                        .shops()
                        .current(shop.domain())
                        .orElseThrow()
                        .settings())
                .removeNulls();
        settings.withArray("destinations").forEach(destination -> ((ObjectNode) destination).removeNulls());
        return Stream.of(
                        "GET /v1/health",
                        "GET /v1/shops",
                        "GET /v1/shops/-/list",
                        "GET /v1/shops/-/attention",
                        "GET /v1/shops/-/concerns",
                        "GET /v1/shops/-/held",
                        "GET /v1/shops/-/search ?q=1001",
                        "GET " + SHOP,
                        "GET " + SHOP + "/check",
                        "GET " + SHOP + "/deliveries",
                        "GET " + SHOP + "/documents/{number}/ubl",
                        "POST " + SHOP + "/documents/{number}/rehearsal {\"buyer\": {\"company\": \"Acme\"}}",
                        "GET " + SHOP + "/orders ?status=uninvoiced",
                        "PATCH " + SHOP + "/documents/{number} {\"details\": {\"note\": \"Thanks\", \"email\": null}}",
                        "PATCH " + SHOP + "/documents/{number} {\"buyer\": {\"company\": \"Acme\"}}",
                        "GET " + SHOP + "/documents/{number}",
                        "POST " + SHOP + "/periods {\"closedThrough\": \"2026-01-15\", \"force\": true}",
                        "POST " + SHOP
                                + "/periods/reopen {\"closedThrough\": \"2025-12-31\", \"reason\": \"Too soon\"}",
                        "GET " + SHOP + "/periods",
                        "POST " + SHOP + "/periods/look",
                        "GET " + SHOP + "/journal ?from=2026-01-01&to=2026-01-31",
                        "GET " + SHOP + "/journal/pairs ?from=2026-01-01&to=2026-01-31",
                        "GET " + SHOP + "/open-items ?to=2026-01-31",
                        "GET " + SHOP + "/payouts",
                        "GET " + SHOP + "/payouts/{id}",
                        "GET " + SHOP + "/payouts/{id}/transactions",
                        "GET " + SHOP + "/orders/{id}/payout-transactions",
                        "GET " + SHOP + "/payout-transactions ?from=2026-01-01&to=2026-01-31",
                        "POST " + SHOP + "/payouts/{id}/retry",
                        "POST " + SHOP + "/payouts/{id}/dismiss {\"reason\": \"Booked by hand\"}",
                        "POST " + SHOP + "/statements " + STATEMENT.replace("T1", "T2"),
                        "GET " + SHOP + "/statements",
                        "GET " + SHOP + "/statement-rows ?status=left_over",
                        "GET " + SHOP + "/orders/{id}/statement-rows",
                        "GET " + SHOP + "/uncleared-payments ?from=2026-01-01&to=2026-01-31",
                        "GET " + SHOP + "/feed",
                        "GET " + SHOP + "/entries ?from=2026-01-01&to=2026-01-31",
                        "GET " + SHOP + "/sales ?from=2026-01-01&to=2026-01-31",
                        "GET " + SHOP + "/e-invoices ?from=2026-01-01&to=2026-01-31",
                        "GET " + SHOP + "/stock",
                        "GET " + SHOP + "/report ?from=2026-01-01&to=2026-01-31",
                        "GET " + SHOP + "/search ?q=#1002",
                        "GET " + SHOP + "/orders-placed ?from=2026-01-01&to=2026-12-31",
                        "GET " + SHOP + "/documents ?from=2026-01-01&to=2026-12-31",
                        "GET " + SHOP + "/orders ?status=held",
                        "GET " + ORDER,
                        "GET " + ORDER + "/timeline",
                        "POST " + ORDER + "/resolve {\"hold\": \""
                                + books.holdKeys(held).get(0) + "\", \"reason\": \"Checked\", \"action\": \"book\"}",
                        "POST " + ORDER + "/retry",
                        "POST " + SHOP + "/retries {\"status\": \"held\"}",
                        "GET " + ORDER + "/deliveries/{key}/body",
                        "POST " + ORDER + "/deliveries/{key}/replay",
                        "GET " + SHOP + "/strays",
                        "GET " + SHOP + "/strays/{key}/body",
                        "POST " + SHOP + "/strays/{key}/replay {\"orderId\": \"77\"}",
                        "GET /v1/dead-letters",
                        "POST /v1/dead-letters/redrive",
                        "POST " + SHOP + "/backfill {\"from\": \"2026-01-01\", \"dryRun\": true}",
                        "GET " + SHOP + "/backfill",
                        "POST " + SHOP + "/audits {\"dismiss\": false}",
                        "GET " + SHOP + "/audits",
                        "GET " + SHOP + "/privacy-requests",
                        "GET " + ORDER + "/personal-data",
                        "DELETE " + ORDER + "/personal-data",
                        "GET " + SHOP + "/destinations",
                        "GET " + SHOP + "/destinations/{name}/check",
                        "GET " + SHOP + "/destinations/{name}/rehearsal",
                        "POST " + SHOP + "/destinations/{name}/skip {\"seq\": 4}",
                        "POST " + SHOP + "/destinations/{name}/rewind {\"to\": 1}",
                        "POST " + SHOP + "/destinations/{name}/resume",
                        "PUT " + SHOP + " " + settings,
                        "PUT /v1/defaults {\"shopifyApp\": {\"clientId\": \"app\", \"clientSecret\": \"a-new-secret\"}}",
                        "PATCH /v1/defaults {\"seller\": {\"footer\": \"IBAN\"}}",
                        "POST /v1/connections {\"tenant\": \"ours\", \"platform\": \"woocommerce\", \"returnUrl\": \"https://erp.example\", \"settings\": {\"eraseBuyer\": true}}",
                        "GET /v1/defaults",
                        "DELETE /v1/defaults/secrets/old",
                        "GET " + SHOP + "/settings",
                        "PATCH " + SHOP + "/settings {\"seller\": {\"footer\": \"IBAN\"}}",
                        "POST " + SHOP + "/secrets {\"webhookSecret\": \"a-new-secret\"}",
                        "DELETE " + SHOP + "/secrets/old",
                        "DELETE " + SHOP + " ?force=true",
                        "GET " + SHOP + "/purge",
                        "POST " + SHOP + "/purge ?force=true")
                .map(InABusyShop::example)
                .toList();
    }

    /** @param text a route, and then its query or its body */
    static Example example(String text) {
        String[] parts = (text + " ").split(" ", 3);
        String rest = parts[2].strip();
        String route = parts[0] + " " + parts[1];
        return rest.startsWith("?") ? new Example(route, rest.substring(1), "") : new Example(route, "", rest);
    }

    ApiReply send(Example example) {
        return send(example, Map.of());
    }

    ApiReply send(Example example, Map<String, String> headers) {
        return send(example, headers, path -> path);
    }

    /** @param change is applied to the path once that is filled in */
    ApiReply send(Example example, Map<String, String> headers, UnaryOperator<String> change) {
        String[] route = example.route().split(" ", 2);
        String path = route[1].replace("{domain}", shop.domain())
                .replace("payouts/{id}", "payouts/" + (example.writes() ? waitingPayout : bookedPayout))
                .replace("{id}", (route[1].endsWith("resolve") ? held : order).id())
                .replace("{number}", "INV-000001")
                .replace("{name}", example.writes() ? "erp" : "odoo")
                .replace("{key}", route[1].contains("strays") ? strayKey : deliveryKey);
        return world.lambdas()
                .api(
                        route[0],
                        change.apply(path) + (example.query().isEmpty() ? "" : "?" + example.query()),
                        headers,
                        example.body());
    }

    /** Rises with every write to the table and every message. */
    int effects() {
        WorldPorts ports = world.ports();
        return ports.table().writes()
                + ports.orders().size()
                + ports.jobs().size()
                + ports.wakeUps().size();
    }
}
