package dev.bookonce.tests.local;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_PAID;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.local.Main;
import dev.bookonce.local.stack.Practice;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The commands that a newcomer runs first, over real sockets and SQLite. */
@Tag("slow")
class LocalCommandsTest {
    private static final String SHOP = "/v1/shops/" + PracticeShopify.DOMAIN;
    private static final String ORDER = """
            {"id": 5001, "name": "#5001", "currency": "EUR", "financial_status": "paid", "created_at": "2024-05-01T10:00:00+02:00",
             "total_price": "%s", "line_items": [{"id": 1, "sku": "MUG", "title": "Mug", "quantity": 2, "price": "12.50"}]}
            """;

    @TempDir
    Path directory;

    @Test
    void theDemoEndsWithBooksThatEqualTheShop() {
        assertThat(run(0, "demo"))
                .contains(
                        "applied, duplicate x2",
                        "CN-000004",
                        "duplicate rate",
                        "The books equal the shop",
                        "On WooCommerce")
                .containsOnlyOnce("found by the sweep");
    }

    @Test
    void sixteenConnectionsAtOnceBookOnceAndTheBooksSurviveAKill() throws IOException {
        var shop = new PracticeShopify(Clock.systemUTC());
        try (var server = ShopServer.start(shop, 0)) {
            String[] options = {
                "--data",
                data(),
                "--shops",
                file("shops.json", Json.write(List.of(Practice.settings(shop, server.url())))),
                "--sweep-every",
                "1s"
            };
            JsonNode before;
            try (var local = new LocalProcess(options)) {
                Delivery paid =
                        shop.delivery(shop.place(item("MUG", 2, "25.00")).pay(), ORDERS_PAID);
                assertThat(Stream.generate(() -> local.post(paid)).limit(16).toList())
                        .map(CompletableFuture::join)
                        .containsOnly(200);

                JsonNode counted = local.await(
                        SHOP,
                        status -> status.at("/deliveries/accepted").asInt() == 16
                                && status.path("head").asInt() > 0);
                assertThat(counted.at("/deliveries/outcomes/duplicate").asInt()).isEqualTo(15);
                before = local.get(SHOP + "/feed").path("entries");
                assertThat(before)
                        .map(entry -> fields(entry, "type"))
                        .containsExactly("invoice.issued", "payment.recorded", "stock.moved");
                assertThat(local.statusOnWebhookPort("/v1/health")).isEqualTo(404);

                IntStream.range(0, 30)
                        .mapToObj(i -> local.post(shop.delivery(
                                shop.place(item("MUG", 1, "25.00")).pay(), ORDERS_PAID)))
                        .toList()
                        .forEach(CompletableFuture::join);
            }

            try (var local = new LocalProcess(options)) {
                List<JsonNode> feed = local.await(
                                SHOP + "/feed", page -> page.path("entries").size() >= 93)
                        .path("entries")
                        .valueStream()
                        .toList();
                assertThat(feed).hasSize(93).startsWith(before.valueStream().toArray(JsonNode[]::new));
                assertThat(feed.stream()
                                .map(entry -> fields(entry.path("data"), "number"))
                                .filter(number -> !number.isEmpty()))
                        .containsExactlyElementsOf(IntStream.rangeClosed(1, 31)
                                .mapToObj("INV-%06d"::formatted)
                                .toList());
                assertThat(local.get(SHOP + "/stock").at("/items/0/reserved").asInt())
                        .isEqualTo(32);
            }
        }
    }

    @Test
    void aNewcomersOwnOrderComesOutAsAnInvoiceOrSaysWhyNot() throws IOException {
        String good = file("order.json", "\uFEFF" + ORDER.formatted("25.00").replace("\n", "\r\n"));
        String bad = file("odd.json", ORDER.formatted("99.00").replace("5001", "5002"));
        try (var local = new LocalProcess("--data", data(), "--sweep-every", "1s")) {
            assertThat(send(local, 0, good, "--times", "3"))
                    .contains("3 times", "#5001 is booked", "INV-000001  EUR 25.00");
            assertThat(send(
                            local,
                            0,
                            file("refund.json", "{\"id\": 9, \"order_id\": 5001}"),
                            "--topic",
                            "refunds/create"))
                    .contains("Nothing is booked from such a body", "#5001 is booked");
            assertThat(send(local, 3, bad))
                    .contains("#5002 is held", "add up to EUR 25.00, but Shopify's total is EUR 99.00");
            assertThat(send(local, 1, file("comma.json", "{\"id\": 7,\n}")))
                    .contains("comma.json is not valid JSON", "line 2");
            assertThat(send(local, 1, file("none.json", "{}"))).contains("none.json names no order");
            assertThat(send(local, 1, file("thin.json", "{\"id\": 7}")))
                    .contains("line_items")
                    .hasLineCount(1);
        }
        try (var local = new LocalProcess("--data", data())) {
            assertThat(send(local, 0, good, "--topic", "orders/updated"))
                    .contains("#5001 is booked", "INV-000001")
                    .doesNotContain("INV-000002");
        }
    }

    @Test
    void aBusyPortOrAWrongFileIsOneLineThatNamesTheCause() throws IOException {
        try (var busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = Integer.toString(busy.getLocalPort());
            assertThat(run(1, "local", "--port", "0", "--api-port", port, "--data", data()))
                    .contains(port, "--api-port")
                    .hasLineCount(1);
        }
        assertThat(run(1, "local", "--shops", file("shops.json", "[{\"domian\": \"acme\"}]")))
                .contains("shops.json", "domian")
                .hasLineCount(1);
        assertThat(run(1, "local", "--shops", "no-such.json"))
                .contains("no-such.json does not exist")
                .hasLineCount(1);
        assertThat(run(2, "send", "order.json", "--port", "99999"))
                .contains("--port")
                .hasLineCount(1);
        assertThat(run(2, "local", "--sweep-every", "soon"))
                .contains("--sweep-every")
                .hasLineCount(1);
        assertThat(run(1, "local", "--port", "0", "--api-port", "0", "--data", file("a-file", "")))
                .contains("--data")
                .hasLineCount(1);
    }

    private static String send(LocalProcess local, int exitCode, String... arguments) {
        return run(
                exitCode,
                Stream.of(List.of("send"), local.ports(), List.of(arguments))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
    }

    private static String run(int exitCode, String... arguments) {
        var output = new StringWriter();
        int exit = Main.commandLine()
                .setOut(new PrintWriter(output))
                .setErr(new PrintWriter(output))
                .execute(arguments);
        assertThat(exit).as("%s", output).isEqualTo(exitCode);
        return output.toString();
    }

    private String data() {
        return directory.resolve("data").toString();
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text).toString();
    }
}
