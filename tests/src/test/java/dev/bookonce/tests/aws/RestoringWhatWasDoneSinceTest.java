package dev.bookonce.tests.aws;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import dev.bookonce.contract.api.PurgeView;
import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.Features;
import dev.bookonce.lambda.ShopJobs;
import dev.bookonce.local.queue.PolledSqsQueue;
import dev.bookonce.local.stack.Practice;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.practice.state.Address;
import dev.bookonce.queue.Job;
import dev.bookonce.shops.Purge;
import dev.bookonce.shops.Stranding;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.tests.world.Lambdas;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A backup that is older than an erasure or a closing. */
@Tag("slow")
class RestoringWhatWasDoneSinceTest extends WithAStackToRestore {
    private static final String NAME = "Quillfeather";

    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);

    @Test
    void erasuresAndClosingsAreShownAndThenDoneAgainBeforeAnythingIsBooked() throws IOException {
        settings.put("eraseBuyer", true);
        addShop();
        PracticeOrder early = sell();
        deliver(shop.webhooks().sign(Topic.RETURNS_UPDATE, "{\"email\": \"customer@example.com\"}".getBytes(UTF_8)));
        close(30);
        work();
        String backup = backUpAndRestore();
        ago = Duration.ofDays(12);
        PracticeOrder late = sell();
        ago = Duration.ZERO;
        late.note("So that the sweep lists it");
        work();
        deliver(shop.delivery(early, Topic.CUSTOMERS_REDACT));
        call("DELETE", "/orders/" + late.id() + "/personal-data");
        process();
        changeThePeriods();
        work();
        List<String> periods = periods();
        JsonNode requests = call("GET", "/privacy-requests");

        assertThat(restore(backup).ok())
                .containsSubsequence(
                        "Erased again: 2 orders",
                        "Still listed: 1 privacy request",
                        "Closed again through " + today.minusDays(5) + ", as by " + Lambdas.CALLER,
                        "Reopened again from " + today.minusDays(19),
                        "Closed again through " + today.minusDays(10),
                        "it loses 3 of the withdrawn entries, and what they booked is booked afresh on "
                                + today.minusDays(9),
                        "Nothing was changed")
                .contains(early.id(), late.id());
        assertThat(ports.blobs().get("restoring/" + shop.domain())).isEmpty();
        paused = true;
        restore(backup, "--yes").ok();

        assertThat(periods()).hasSize(4).isEqualTo(periods);
        assertThat(call("GET", "/privacy-requests")).isEqualTo(requests);
        assertThat(call("GET", "/strays").findValuesAsString("hasBody")).containsExactly("false", "false");
        assertThat(List.of(askedBy(early), askedBy(late))).containsExactly("Shopify", Lambdas.CALLER);
        assertThat(withdrawn().toString()).contains("INV-000003").doesNotContain(NAME);
        withdraw(withdrawn());
        erp.replaceAll((id, pushed) ->
                call("GET", "/feed?after=" + (pushed.path("seq").asInt() - 1)).at("/entries/0"));
        assertThatTheAuditIsClean();
        assertThat(fields(call("GET", "/documents/INV-000004"), "orderId", "date"))
                .isEqualTo(late.id() + " " + today.minusDays(9));
        assertThat(call("GET", "/feed").toString()).doesNotContain(NAME);
    }

    /** Each pattern is of the first request that DynamoDB refuses. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "BatchWriteItem.*DeleteRequest",
                "TransactWriteItems.*Erased the personal data",
                "TransactWriteItems.*period\\.reopened"
            })
    void aRestoreThatIsCutShortIsFinishedByTheNext(String cut) throws IOException {
        PracticeOrder order = sell();
        String backup = backUpAndRestore();
        call("DELETE", "/orders/" + order.id() + "/personal-data");
        process();
        changeThePeriods();
        List<String> periods = periods();
        paused = true;

        System.setProperty(
                "aws.endpointUrlDynamoDb",
                keep(refusing(Pattern.compile(cut))).url().toString());
        assertThat(restore(backup, "--yes").err()).contains("safe to run again");
        System.clearProperty("aws.endpointUrlDynamoDb");
        assertThat(restore(backup).ok()).contains("Erased again: 1 order", "Reopened again");
        restore(backup, "--yes").ok();
        restore(backup, "--yes").ok();

        assertThat(periods()).hasSize(3).isEqualTo(periods);
        assertThat(askedBy(order)).isEqualTo(Lambdas.CALLER);
        assertThat(call("GET", "/feed").toString()).doesNotContain(NAME + "@");
        assertThat(ports.blobs().get("restoring/" + shop.domain())).isEmpty();
    }

    @Test
    void aShopsErasureThatWasUnderWayGoesOnAndReachesTheOrdersThatAreBookedAfresh() {
        sell();
        String backup = backUpAndRestore();
        sell();
        shop.webhooks().drain();
        shop.webhooks().redactShop();
        shop.webhooks().drain().forEach(this::deliver);
        paused = true;

        restore(backup, "--yes").ok();
        work();
        process();

        assertThat(call("GET", "/feed").toString()).contains("INV-000004").doesNotContain(NAME + "@");
    }

    @Test
    void aShopThatHasBeenRemovedSinceIsErasedAndClosedToo() {
        PracticeOrder order = sell();
        String backup = backUpAndRestore();
        close(5);
        new Features(ports).shops().writer().remove(shop.domain());
        call("DELETE", "/orders/" + order.id() + "/personal-data");
        process();
        paused = true;

        assertThat(restore(backup, "--yes").exits(3)).contains("no settings");

        assertThat(periods()).hasSize(1);
        assertThat(call("GET", "/feed").toString()).doesNotContain(NAME + "@");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShopThatHasBeenPurgedSinceStaysPurgedAndItsDomainsNextTenantIsLeftAlone(boolean connectedAgain)
            throws IOException {
        var leaver = new PracticeShopify("leaver.myshopify.com", Clock.systemUTC());
        ObjectNode given = Json.object(
                Practice.settings(leaver, keep(ShopServer.start(leaver, 0)).url()));
        String path = "/v1/shops/" + leaver.domain();
        new Lambdas(ports)
                .api(
                        "PUT",
                        path,
                        Map.of("Idempotency-Key", "former"),
                        given.put("tenant", "former").toString())
                .ok();
        leaver.place(item("HAT", 1, "5.00")).pay();
        new ShopJobs(new Features(ports)).run(new Job(leaver.domain(), Instant.now()));
        new Lambdas(ports)
                .api("PATCH", "/v1/defaults", Map.of(), "{\"chart\": \"skr03\"}")
                .ok();
        String backup = backUpAndRestore();
        assertThat(rowsOf(leaver.domain()).toString()).contains("INV-000001");

        purge(leaver.domain());
        if (connectedAgain) {
            new Lambdas(ports)
                    .api(
                            "PUT",
                            path,
                            Map.of("Idempotency-Key", "next"),
                            given.put("tenant", "next").toString())
                    .ok();
        }
        new Lambdas(ports)
                .api("PATCH", "/v1/defaults", Map.of(), "{\"chart\": \"skr04\"}")
                .ok();
        List<String> before = rowsOf(leaver.domain());
        List<String> replies = rowsOf("reply#");
        paused = true;

        assertThat(restore(backup).ok()).contains(leaver.domain() + " has been purged since");
        restore(backup, "--yes").ok();
        restore(backup, "--yes").ok();

        assertThat(rowsOf(leaver.domain())).containsExactlyInAnyOrderElementsOf(before);
        assertThat(before.isEmpty()).isNotEqualTo(connectedAgain);
        assertThat(rowsOf("reply#")).hasSize(connectedAgain ? 1 : 0).isEqualTo(replies);
        assertThat(call("GET", "/settings").path("chart").asString()).isEqualTo("skr04");
        assertThatTheAuditIsClean();
    }

    @Test
    void aLinkThatIsGoneStaysGoneAndANewOneIsKept() {
        var invite = (Runnable) () -> new Lambdas(ports)
                .api("POST", "/v1/connections", Map.of(), "{\"platform\": \"woocommerce\"}")
                .ok();
        invite.run();
        String backup = backUpAndRestore();
        aws
                .dynamoDb()
                .scanPaginator(scan -> scan.tableName(stack.name("Table")).projectionExpression("pk, sk"))
                .items()
                .stream()
                .filter(key -> key.get("pk").s().startsWith("invitation#"))
                .forEach(key -> aws.dynamoDb()
                        .deleteItem(
                                delete -> delete.tableName(stack.name("Table")).key(key)));
        invite.run();
        List<String> links = rowsOf("invitation#");
        paused = true;

        restore(backup, "--yes").ok();

        assertThat(rowsOf("invitation#")).hasSize(1).isEqualTo(links);
    }

    @Test
    void aDamagedOrderHidesNoOthersErasureAndIsReported() {
        PracticeOrder damaged = sell();
        PracticeOrder erased = sell();
        String backup = backUpAndRestore();
        call("DELETE", "/orders/" + erased.id() + "/personal-data");
        process();
        ports.table()
                .write(new Cell<>(new Key(shop.domain() + "#orders", damaged.id()), ObjectNode.class)
                        .set(Json.object().put("garbled", 1)));
        paused = true;

        assertThat(restore(backup).ok()).contains("1 row of its orders and privacy requests cannot be read");
        restore(backup, "--yes").exits(3);

        assertThat(askedBy(erased)).isEqualTo(Lambdas.CALLER);
    }

    private void purge(String domain) {
        var features = new Features(ports);
        features.shops().writer().remove(domain);
        var atOnce = new Purge(
                features.purge().changes(), ports.table(), features.purge().contents(), since -> since, ports.clock());
        assertThat(atOnce.run(domain, Stranding.FORCED).state()).isEqualTo(PurgeView.State.PURGED);
    }

    private List<String> rowsOf(String text) {
        return aws.dynamoDb().scanPaginator(scan -> scan.tableName(stack.name("Table"))).items().stream()
                .map(item -> new TreeMap<>(item).toString())
                .filter(row -> row.contains(text))
                .toList();
    }

    private PracticeOrder sell() {
        PracticeOrder order = shop.place(basket(item("HAT", 1, "5.00"))
                        .contact(contact ->
                                contact.withEmail(NAME + "@example.com").withBilling(Address.of(NAME))))
                .pay();
        work();
        return order;
    }

    private void changeThePeriods() {
        close(5);
        call(
                "POST",
                "/periods/reopen",
                Json.write(Map.of("closedThrough", today.minusDays(20), "reason", "A late bill")));
        close(10);
    }

    private void close(int daysAgo) {
        call("POST", "/periods", Json.write(Map.of("closedThrough", today.minusDays(daysAgo), "force", true)));
    }

    private List<String> periods() {
        return call("GET", "/feed")
                .path("entries")
                .valueStream()
                .filter(entry -> entry.path("type").asString().startsWith("period."))
                .map(entry -> entry.path("type").asString() + entry.path("data"))
                .toList();
    }

    private String askedBy(PracticeOrder order) {
        return String.join(
                        " ", call("GET", "/orders/" + order.id() + "/timeline").findValuesAsString("by"))
                .strip();
    }

    private void deliver(Delivery delivery) {
        new Lambdas(ports)
                .ingest(Map.of("headers", delivery.headers(), "body", delivery.body(), "isBase64Encoded", true));
        process();
    }

    private void process() {
        var queue = new PolledSqsQueue(aws.sqs(), stack.environment("Api").get("ORDER_QUEUE_URL"));
        for (List<SQSMessage> batch = queue.receive(10, Duration.ZERO);
                !batch.isEmpty();
                batch = queue.receive(10, Duration.ZERO)) {
            var event = new SQSEvent();
            event.setRecords(batch);
            assertThat(new Lambdas(ports).process(event)).isEmpty();
            queue.finish(batch, Set.of());
        }
    }

    /** Stands before moto, and passes on what does not match. */
    private Loopback refusing(Pattern cut) throws IOException {
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        return new Loopback(exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            if (cut.matcher(exchange.getRequestHeaders().getFirst("X-Amz-Target") + body)
                    .find()) {
                Loopback.reply(exchange, 400, "{\"__type\": \"AccessDeniedException\"}".getBytes(UTF_8));
                return;
            }
            var request = HttpRequest.newBuilder(moto.url()).POST(HttpRequest.BodyPublishers.ofString(body));
            Stream.of("X-Amz-Target", "Content-Type", "Authorization")
                    .forEach(name ->
                            request.header(name, exchange.getRequestHeaders().getFirst(name)));
            HttpResponse<byte[]> reply = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            Loopback.reply(exchange, reply.statusCode(), reply.body());
        });
    }
}
