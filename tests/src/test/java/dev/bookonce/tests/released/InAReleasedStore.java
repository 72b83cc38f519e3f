package dev.bookonce.tests.released;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.local.store.TableVault;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.admin.AdminApi;
import dev.bookonce.table.Table;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** A test that starts with today's code on what a release stored. */
abstract class InAReleasedStore {
    final ReleasedStore store;
    World world;
    ShopBooks books;
    private SqliteTable sqlite;

    InAReleasedStore(ReleasedStore store) {
        this.store = store;
    }

    abstract Table table(Table sqlite);

    @BeforeEach
    void openTheStore(@TempDir Path directory) throws Exception {
        sqlite = store.sqlite(directory);
        world = store.open(directory, table(sqlite), new TableVault(sqlite));
        books = new ShopBooks(world, "acme.myshopify.com");
    }

    @AfterEach
    void nothingFailed() {
        sqlite.close();
        assertThat(world.ports().log()).noneMatch(line -> line.contains(".failed\""));
    }

    final void assertAnswersAsRecordedIn(String file) {
        assertThat(store.read(file)).isNotEmpty().allSatisfy(recorded -> {
            String path = recorded.path("path").asString();
            Unchanged.json(
                    recorded.path("reply"),
                    world.lambdas().api("GET", path, Map.of(), "").ok(),
                    path + " ");
        });
    }

    final void deliverTheOldWebhooksAgain() {
        for (JsonNode webhook : store.read("webhooks")) {
            Map<String, String> headers = Json.MAPPER.treeToValue(webhook.path("headers"), new TypeReference<>() {});
            assertThat(world.post(headers, webhook.path("body").asString().getBytes(UTF_8)))
                    .isEqualTo(200);
        }
        world.process();
    }

    final JsonNode firstBodyOf(PracticeOrder order) {
        String key = books.timeline(order, "delivery").get(0).path("key").asString();
        return Json.MAPPER.readTree(books.call("GET", "/orders/" + order.id() + "/deliveries/" + key + "/body", "")
                .bytes());
    }

    final JsonNode savedReplyToSettingTheReference(String number, String reference, String idempotencyKey) {
        ApiReply reply = world.lambdas()
                .api(
                        "PATCH",
                        "/v1/shops/" + books.domain() + "/documents/" + number,
                        Map.of("Idempotency-Key", idempotencyKey),
                        "{\"details\":{\"reference\":\"" + reference + "\"}}");
        assertThat(reply.headers()).containsEntry("Idempotent-Replayed", "true");
        return reply.ok();
    }

    /** Such as {@code #1020 RE-000118 15.00} or {@code payment 15.00}. */
    final List<String> entriesAfter(int seq) {
        return books.feed().stream()
                .skip(seq)
                .map(entry -> switch (entry.path("type").asString()) {
                    case "stock.moved" -> "stock";
                    case "document.updated" -> "update";
                    case "payment.recorded" -> fields(entry.path("data"), "kind", "amount");
                    case "payout.recorded" -> "payout " + fields(entry.path("data"), "payoutId", "amount");
                    case "payout.reversed" -> "reversal " + fields(entry.path("data"), "payoutId", "amount");
                    default -> fields(entry.path("data"), "orderName", "number", "total");
                })
                .toList();
    }

    static void refreshTheTokenAsTheReleaseDid(PracticeShopify shop) {
        var access = shop.access();
        String form = "grant_type=refresh_token&client_id=%s&client_secret=%s&refresh_token=%s"
                .formatted(
                        access.clientId(),
                        access.clientSecret(),
                        access.issueExpiringToken().refreshToken());
        shop.handle("POST", AdminApi.TOKEN_PATH, Map.of(), form.getBytes(UTF_8));
    }
}
