package dev.bookonce.tests.aws;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.aws.AwsClients;
import dev.bookonce.aws.vault.SecretsMove;
import dev.bookonce.blob.Folder;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.lambda.Features;
import dev.bookonce.local.stack.Practice;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.runtime.Metric;
import dev.bookonce.shops.Shops;
import dev.bookonce.shops.StoredTokens;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Row;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.LargeOrder;
import dev.bookonce.tests.world.StoredRows;
import dev.bookonce.tests.world.TestClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One deployment goes through every kind of call to AWS, and the last tests hold the template to what it did. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class PackagedFunctionsTest {
    private static final String SAMPLES = "/v1/shops/" + PracticeShopify.DOMAIN;

    private final List<AutoCloseable> opened = new ArrayList<>();
    private Deployment stack;

    @BeforeAll
    void deploy(@TempDir Path directory) throws IOException {
        stack = keep(new Deployment(directory));
    }

    @AfterAll
    void tearDown() throws Exception {
        for (AutoCloseable part : opened) {
            part.close();
        }
    }

    @Test
    @Order(1)
    void primingSucceedsWithNoCallToAwsAndNoMetric() {
        Sandbox ingest = stack.function("Ingest");

        ingest.awaitSnapshot();

        assertThat(ingest.aws().calls()).isEmpty();
        assertThat(ingest.logged()).isEmpty();
    }

    @Test
    @Order(2)
    void everySampleEventIsHandled() throws IOException {
        var shop = new PracticeShopify(Clock.systemUTC());
        shop.takeIn(Files.readAllBytes(SampleEvents.FOLDER.resolve("webhooks/order.json")));
        Shops shops = new Features(stack.ports()).shops();
        shops.writer()
                .save(Practice.settings(shop, keep(ShopServer.start(shop, 0)).url()));

        var wooCommerce = new PracticeWooCommerce(Clock.systemUTC());
        ObjectNode itsSettings = wooCommerce
                .settings()
                .put("url", keep(ShopServer.start(wooCommerce, 0)).url().toString());
        shops.writer().save(SettingsReader.read(itsSettings));

        assertThat(SampleEvents.play(stack, "Process").values())
                .allSatisfy(reply -> assertThat(reply.get("batchItemFailures")).isEmpty());
        assertThat(SampleEvents.play(stack, "Ingest"))
                .allSatisfy((file, reply) -> assertThat(reply.get("statusCode").asInt())
                        .isEqualTo(file.equals("bad-signature.json") ? 401 : 200));
        shops.writer().remove(wooCommerce.domain());
        SampleEvents.play(stack, "Process");
        stack.drain("ProcessOrders");
        assertThat(SampleEvents.play(stack, "Api").values())
                .allSatisfy(reply -> assertThat(reply.get("statusCode").asInt())
                        .as("%s", reply)
                        .isEqualTo(200));
        assertThat(SampleEvents.play(stack, "Connect").values()).singleElement().satisfies(reply -> {
            assertThat(reply.get("statusCode").asInt()).isEqualTo(410);
            assertThat(reply.get("body").asString()).contains("<h1>This link has expired");
        });
        SampleEvents.play(stack, "Reconcile");
        SampleEvents.play(stack, "Relay");
        assertThat(SampleEvents.play(stack, "Tally").values())
                .extracting(JsonNode::asInt)
                .containsExactly(0);

        assertThat(stack.call("GET " + SAMPLES + "/documents/INV-000001")
                        .ok()
                        .get("total")
                        .asString())
                .isEqualTo("96.12");
        assertThat(stack.call("GET " + SAMPLES + "/destinations")
                        .ok()
                        .findValue("position")
                        .asLong())
                .isEqualTo(new Features(stack.ports())
                        .feeds()
                        .of(shop.domain())
                        .head()
                        .seq());
        assertThat(logged("api.write").get(0).get("caller").asString()).endsWith("operator/sample");
        assertThat(logged("delivery.processed"))
                .filteredOn(line -> line.has("Duplicates"))
                .hasSize(1);
        assertThat(logged("reconcile.finished")).hasSize(1);
        assertThat(logged(".*\\.failed")).isEmpty();
        stack.call("DELETE " + SAMPLES).ok();
    }

    @Test
    @Order(3)
    void anOrderTooLargeForRowsIsBookedPushedEditedAndErasedThroughTheBucket() throws IOException {
        var pushed = new CopyOnWriteArrayList<JsonNode>();
        Loopback erp = keep(new Loopback(exchange -> {
            pushed.add(Json.MAPPER.readTree(exchange.getRequestBody().readAllBytes()));
            Loopback.reply(exchange, 204, new byte[0]);
        }));
        PracticeShopify shop = connect(
                "large",
                (any, settings) -> settings.putArray("destinations")
                        .addObject()
                        .put("name", "erp")
                        .put("url", erp.url().toString())
                        .put("secret", "whsec_c2VjcmV0"));
        String path = "/v1/shops/" + shop.domain();
        PracticeOrder order = shop.place(LargeOrder.items()).pay();

        stack.deliver(shop.delivery(order, Topic.ORDERS_CREATE));
        stack.deliver(shop.delivery(order, Topic.ORDERS_PAID));
        stack.sweep();
        stack.relay();
        assertThat(pushed)
                .anySatisfy(entry -> assertThat(entry.at("/data/lines")).hasSize(40));
        stack.call("POST " + path + "/destinations/erp/rewind", Map.of("to", 0), Map.of())
                .ok();

        String edit = "PATCH " + path + "/documents/INV-000001";
        var note = Map.of("details", Map.of("note", "By hand"));
        var key = Map.of("Idempotency-Key", "large");
        assertThat(stack.call(edit, Map.of("note", 1), key).status()).isBetween(400, 422);
        assertThat(stack.call(edit, note, key).ok())
                .isEqualTo(stack.call(edit, note, key).ok());

        List<ObjectNode> events = new StoredRows(shop.domain())
                .deliveries(order.id()).stream(stack.ports().table()).toList();
        String body = "GET " + path + "/orders/" + order.id() + "/deliveries/"
                + events.get(0).path("key").asString() + "/body";
        assertThat(stack.call(body).bytes())
                .isEqualTo(shop.delivery(order, Topic.ORDERS_PAID).body());
        stack.ports().blobs().delete(events.get(0).at("/body/object").asString());
        assertThat(stack.call(body).status()).isEqualTo(410);

        stack.deliver(shop.delivery(order, Topic.CUSTOMERS_REDACT));
        stack.deliver(shop.delivery(shop.place(item("MUG", 1, "5.00")), Topic.ORDERS_CREATE));
        stack.deliver(shop.delivery(order, Topic.SHOP_REDACT));
        stack.sweep();
        // The erasure ends with a pass that finds nothing left.
        stack.sweep();
        assertThat(stack.call("GET " + path + "/documents/INV-000001").ok().toString())
                .doesNotContain("By hand");
        assertThat(logged(".*\\.failed")).isEmpty();
        stack.call("DELETE " + path + "?force=true").ok();
    }

    @Test
    @Order(3)
    void aThrottledShopIsCaughtUpWithAlsoOnAnOrderTooLargeForRows() throws IOException {
        PracticeShopify shop = connect("throttled", (any, settings) -> {});
        PracticeOrder order = shop.place(LargeOrder.items()).pay();
        String status = "GET /v1/shops/" + shop.domain() + "/orders/" + order.id();
        shop.api().failWith("THROTTLED");
        stack.deliver(shop.delivery(order, Topic.ORDERS_PAID));
        assertThat(stack.call(status).ok().get("status").asString()).isEqualTo("waiting");

        shop.api().recover();
        stack.drain("ReconcileJobs");

        assertThat(stack.call(status).ok().get("status").asString()).isEqualTo("booked");
        stack.call("DELETE /v1/shops/" + shop.domain()).ok();
    }

    @Test
    @Order(4)
    void eachFunctionThatCallsShopifyCanRefreshAToken() throws IOException {
        Map<String, Consumer<PracticeShopify>> callers = Map.of(
                "process",
                        shop -> stack.deliver(shop.delivery(shop.place(item("MUG", 1, "5.00")), Topic.ORDERS_CREATE)),
                "reconcile", shop -> stack.sweep(),
                "api",
                        shop -> stack.call("GET /v1/shops/" + shop.domain() + "/check")
                                .ok());
        for (var caller : callers.entrySet()) {
            PracticeShopify shop = connect(
                    caller.getKey(),
                    (its, settings) -> settings.put("manageSubscriptions", false)
                            .put("clientId", its.access().clientId())
                            .put("clientSecret", its.access().clientSecret())
                            .put(
                                    "refreshToken",
                                    its.access().issueExpiringToken().refreshToken())
                            .remove("accessToken"));

            // Adding the shop had the API store a token. The others must be able to store the first too.
            if (!caller.getKey().equals("api")) {
                new StoredTokens(stack.ports().table(), stack.ports().vault(), Clock.systemUTC())
                        .forget(shop.domain(), () -> {});
            }
            caller.getValue().accept(shop);

            assertThat(stack.ports().vault().read("tokens/" + shop.domain())).isPresent();
            stack.call("DELETE /v1/shops/" + shop.domain()).ok();
            assertThat(stack.ports().vault().read("tokens/" + shop.domain())).isEmpty();
        }
    }

    @Test
    @Order(6)
    void troubleIsCountedAndADeadLetterIsBookedAfterARedrive() throws IOException {
        PracticeShopify shop = connect("trouble", (any, settings) -> {});
        PracticeOrder order = shop.place(item("MUG", 1, "5.00")).pay();
        String status = "GET /v1/shops/" + shop.domain() + "/orders/" + order.id();
        Delivery paid = shop.delivery(order, Topic.ORDERS_PAID);

        stack.function("Ingest")
                .aws()
                .failDuring(() -> assertThat(stack.post(paid)).isEqualTo(503));
        stack.function("Process").aws().failDuring(() -> stack.deliver(paid));
        assertThat(stack.call(status).status()).isEqualTo(404);
        assertThat(stack.call("POST /v1/dead-letters/redrive").ok().get("moved").asInt())
                .isEqualTo(1);
        stack.drain("ProcessOrders");
        assertThat(stack.call(status).ok().get("status").asString()).isEqualTo("booked");

        stack.deliver(shop.delivery(order.misbehave().addUnknownSale("1.00"), Topic.ORDERS_UPDATED));
        assertThat(stack.call(status).ok().get("status").asString()).isEqualTo("held");
        String hold = stack.call(status).ok().at("/holds/0/key").asString();
        stack.call(status.replace("GET", "POST") + "/resolve", Map.of("hold", hold, "reason", "Seen"), Map.of())
                .ok();
        stack.sweep();
        shop.webhooks().subscriptions().remove(Topic.ORDERS_PAID);
        stack.sweep();
        shop.access().revokeAll();
        stack.sweep();
        Map.of("Reconcile", "reconcile/job.json", "Relay", "relay/wake-up.json").forEach((name, file) -> {
            Sandbox function = stack.function(name);
            function.aws().failDuring(() -> function.invoke(Json.MAPPER.readTree(SampleEvents.FOLDER.resolve(file))));
        });

        assertThat(stack.tally())
                .isEqualTo(logged("delivery\\..*|ingest.refused").size());
    }

    @Test
    @Order(5)
    void balancesAreCarriedInTheBucketAndAnErpsKeyIsReadByThoseWhoCallIt() throws IOException {
        var keys = new CopyOnWriteArrayList<String>();
        Loopback erp = keep(new Loopback(exchange -> {
            keys.add(exchange.getRequestHeaders().getFirst("Authorization"));
            Loopback.reply(exchange, 503, new byte[0]);
        }));
        var shop = new PracticeShopify("carried.myshopify.com", new TestClock(Instant.parse("2020-05-10T12:00:00Z")));
        String path = "/v1/shops/" + shop.domain();
        ObjectNode settings = Json.object(
                Practice.settings(shop, keep(ShopServer.start(shop, 0)).url()));
        ObjectNode odoo = settings.putArray("destinations")
                .addObject()
                .put("name", "erp")
                .put("kind", "odoo")
                .put("url", erp.url().toString())
                .put("database", "erp");
        for (String key : List.of("old-key", "new-key")) {
            odoo.put("apiKey", key);
            stack.call("PUT " + path, settings, Map.of()).ok();
            stack.deliver(shop.delivery(shop.place(item("MUG", 1, "5.00")).pay(), Topic.ORDERS_PAID));
            stack.sweep();
        }
        JsonNode report = stack.call("GET " + path + "/report?from=2020-06-01&to=2020-06-30")
                .ok();
        new ShopPartitions(shop.domain())
                .list("carried", ObjectNode.class).stream(stack.ports().table())
                        .forEach(kept ->
                                stack.ports().blobs().delete(kept.path("object").asString()));
        stack.deliver(shop.delivery(shop.place(item("MUG", 1, "5.00")).pay(), Topic.ORDERS_PAID));
        stack.call("POST " + path + "/audits").ok();
        stack.sweep();
        stack.relay();

        assertThat(report.at("/report/trialBalance/0/opening").asString()).isEqualTo("10.00");
        assertThat(keys).containsOnly("bearer new-key");
        assertThat(stack.ports().vault().read("shops/" + shop.domain()).orElseThrow())
                .doesNotContain("new-key");
        assertThat(Grant.of(stack.template(), "Ingest").toString()).doesNotContain("erp-keys");
        stack.call("DELETE " + path + "?force=true").ok();
        assertThat(stack.ports().vault().read("erp-keys/" + shop.domain())).isEmpty();
    }

    @Test
    @Order(6)
    void aPurgeEmptiesTheShopsFoldersAndPartitions() throws IOException {
        PracticeShopify shop = connect("leaving", (any, settings) -> {});
        String path = "/v1/shops/" + shop.domain();
        Table table = stack.ports().table();
        stack.deliver(shop.delivery(shop.place(item("MUG", 1, "5.00")).pay(), Topic.ORDERS_PAID));
        List<String> objects = Stream.of(Folder.values())
                .map(folder -> folder.of(shop.domain()) + "one")
                .toList();
        objects.forEach(key -> stack.ports().blobs().put(key, new byte[1]));
        stack.call("DELETE " + path).ok();
        assertThat(stack.call("POST " + path + "/purge?force=true").status()).isEqualTo(202);
        // The functions have the real clock, so the purge is made to have begun long ago.
        Row row = table.get(List.of(Shops.keyOf(shop.domain()))).get(Shops.keyOf(shop.domain()));
        JsonNode registration = Json.MAPPER.readTree(row.json());
        registration.withObject("/purging").put("since", Instant.EPOCH.toString());
        table.write(new Write.Put(
                new Row(row.key(), row.version(), row.format(), registration.toString(), null), new Condition.None()));

        assertThat(stack.call("POST " + path + "/purge").status()).isEqualTo(200);
        assertThat(objects).allMatch(key -> stack.ports().blobs().get(key).isEmpty());
        assertThat(new StoredRows(shop.domain()).feed().stream(table)).isEmpty();
    }

    @Test
    @Order(7)
    void eachFunctionServesAShopWhoseSecretsAReleaseStoredAndTheScheduleMovesThem() throws IOException {
        var keys = new CopyOnWriteArrayList<String>();
        Loopback erp = keep(new Loopback(exchange -> {
            keys.add(exchange.getRequestHeaders().getFirst("Authorization"));
            Loopback.reply(exchange, 503, new byte[0]);
        }));
        var released = new ArrayList<ShopOfARelease>();
        for (String name : List.of("ordering", "swept", "checked")) {
            var shop = new PracticeShopify(name + ".myshopify.com", Clock.systemUTC());
            released.add(new ShopOfARelease(
                    shop,
                    keep(ShopServer.start(shop, 0)).url(),
                    erp.url(),
                    AwsClients.at(Moto.shared().url()),
                    stack.template()));
        }
        PracticeShopify shop = released.get(0).shop;

        stack.deliver(shop.delivery(shop.place(item("MUG", 1, "5.00")).pay(), Topic.ORDERS_PAID));
        stack.call("GET /v1/shops/checked.myshopify.com/check").ok();
        stack.function("Reconcile").invoke(new Job("swept.myshopify.com", Instant.now()));
        stack.function("Relay").invoke(new WakeUp(shop.domain(), "erp"));
        assertThat(released).allSatisfy(each -> assertThat(each.secretsLeft()).hasSize(3));
        stack.function("Reconcile").invoke(Map.of("time", Instant.now().plus(SecretsMove.AFTER_THE_DEPLOY)));

        assertThat(released).allSatisfy(each -> assertThat(each.secretsLeft()).isEmpty());
        assertThat(keys).containsOnly("bearer " + ShopOfARelease.ERP_KEY);
        stack.call("PUT /v1/defaults", Map.of("shopifyApp", Map.of("clientId", "app", "clientSecret", "new")), Map.of())
                .ok();
        stack.deliver(shop.delivery(shop.place(item("MUG", 1, "5.00")).pay(), Topic.ORDERS_PAID));
        stack.call("GET /v1/shops/" + shop.domain() + "/documents/INV-000002").ok();
    }

    @Test
    @Order(7)
    void anErasureDeletesTheKeptFiguresThatNameAVatId() throws IOException {
        var shop = new PracticeShopify("firms.myshopify.com", new TestClock(Instant.parse("2020-05-10T12:00:00Z")));
        GermanShop.move(shop);
        ObjectNode settings = Json.object(
                Practice.settings(shop, keep(ShopServer.start(shop, 0)).url()));
        stack.call("PUT /v1/shops/" + shop.domain(), settings.put("eraseBuyer", true), Map.of())
                .ok();
        PracticeOrder order = shop.place(GermanShop.to("NL", item("MUG", 1, "5.00"))
                        .checkout(sale -> sale.forCompany(GermanShop.DUTCH_FIRM)))
                .pay();
        stack.deliver(shop.delivery(order, Topic.ORDERS_PAID));
        stack.sweep();
        String figures = new ShopPartitions(shop.domain())
                .list("carried", ObjectNode.class)
                .newest(stack.ports().table())
                .orElseThrow()
                .path("figures")
                .asString();
        assertThat(stack.ports().blobs().get(figures)).isPresent();

        stack.deliver(shop.delivery(order, Topic.CUSTOMERS_REDACT));

        assertThat(stack.ports().blobs().get(figures)).isEmpty();
        stack.call("DELETE /v1/shops/" + shop.domain() + "?force=true").ok();
    }

    @Test
    @Order(8)
    void eachFunctionIsAllowedEveryCallThatItMadeAndNoOther() {
        stack.functions().forEach((name, function) -> {
            List<Grant> grants = Grant.of(stack.template(), name);
            Set<AwsCall> calls = function.aws().calls();

            assertThat(calls)
                    .as("what %s calls and may not", name)
                    .filteredOn(call -> grants.stream().noneMatch(grant -> grant.allows(call)))
                    .isEmpty();
            if (name.equals("Connect")) {
                // ConnectOnMotoTest makes the rest of its calls.
                return;
            }
            assertThat(grants)
                    .as("what %s may call and does not", name)
                    .filteredOn(grant -> calls.stream().noneMatch(grant::allows))
                    .containsExactlyInAnyOrderElementsOf(Grant.forMappings(stack.template(), name));
        });
    }

    @Test
    @Order(9)
    void eachOfOurMetricsThatAnAlarmOrTheDashboardReadsWasEmitted() {
        assertThat(logged(".*").stream().flatMap(MetricName::emittedBy).distinct())
                .containsExactlyInAnyOrderElementsOf(MetricName.readBy(stack.template()).stream()
                        .filter(metric -> !metric.namespace().startsWith("AWS/"))
                        .toList())
                .hasSameSizeAs(Metric.values());
    }

    private PracticeShopify connect(String name, BiConsumer<PracticeShopify, ObjectNode> change) throws IOException {
        var shop = new PracticeShopify(name + ".myshopify.com", Clock.systemUTC());
        ObjectNode settings = Json.object(
                Practice.settings(shop, keep(ShopServer.start(shop, 0)).url()));
        change.accept(shop, settings);
        stack.call("PUT /v1/shops/" + shop.domain(), settings, Map.of()).ok();
        return shop;
    }

    private List<JsonNode> logged(String events) {
        return stack.functions().values().stream()
                .flatMap(function -> function.logged().stream())
                .filter(line -> line.path("event").asString().matches(events))
                .toList();
    }

    private <T extends AutoCloseable> T keep(T part) {
        opened.add(part);
        return part;
    }
}
