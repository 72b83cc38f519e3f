package dev.bookonce.tests.local;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.shopify.webhooks.Topic.APP_UNINSTALLED;
import static dev.bookonce.practice.shopify.webhooks.Topic.CUSTOMERS_DATA_REQUEST;
import static dev.bookonce.practice.shopify.webhooks.Topic.ORDERS_PAID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.local.stack.Practice;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sqlite.util.LibraryLoaderUtil;
import tools.jackson.databind.node.ObjectNode;

/** {@code bookonce local} when it is killed, or runs short of disk or memory. */
@Tag("slow")
class LocalUnderStrainTest {
    private static final String SHOP = "/v1/shops/" + PracticeShopify.DOMAIN;

    private final PracticeShopify shop = new PracticeShopify(Clock.systemUTC());

    @TempDir
    Path data;

    @AutoClose
    ShopServer server;

    @BeforeEach
    void openTheShop() throws IOException {
        server = ShopServer.start(shop, 0);
    }

    @Test
    void anUninstallAndAPrivacyRequestThatGot200SurviveAKill() throws IOException {
        PracticeOrder order = paidOrder();
        // The uninstall waits for a Shopify that never answers, and the request waits behind it.
        try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
                var local = start(URI.create("http://127.0.0.1:" + silent.getLocalPort()))) {
            assertThat(local.post(shop.delivery(order, APP_UNINSTALLED)).join()).isEqualTo(200);
            assertThat(local.post(shop.delivery(order, CUSTOMERS_DATA_REQUEST)).join())
                    .isEqualTo(200);
            assertThat(local.get(SHOP + "/privacy-requests").path("items")).isEmpty();
        }

        try (var local = start(server.url())) {
            assertThat(local.await(SHOP + "/strays", page -> page.path("items").size() == 2)
                            .toString())
                    .contains("app/uninstalled", "customers/data_request");
            assertThat(local.get(SHOP + "/privacy-requests")
                            .at("/items/0/orderIds/0")
                            .asString())
                    .isEqualTo(order.id());
        }
    }

    @Test
    void aFullDiskRefusesWebhooksAndThenAllGoesOnWithoutARestart() throws IOException {
        Path log = data.resolve("bookonce.log");
        try (var local = start(server.url())) {
            book(local, shop.delivery(paidOrder(), ORDERS_PAID), 1);
            List<Delivery> refused = List.of(shop.delivery(paidOrder(), ORDERS_PAID), padded(paidOrder(), 1_000_000));

            // Room for the start of a log line and of a large body, and for nothing in the table.
            local.limitFilesTo(Long.toString(Files.size(log) + 10));
            assertThat(refused).map(delivery -> local.post(delivery).join()).containsOnly(503);
            assertThat(local.get(SHOP).path("head").asInt()).isEqualTo(3);
            local.limitFilesTo("unlimited");

            book(local, refused.get(0), 2);
            book(local, refused.get(1), 3);
            local.await(
                    SHOP + "/destinations", page -> page.at("/items/0/position").asInt() == 9);
        }
        assertThat(Files.readAllLines(log))
                .allMatch(line -> Json.MAPPER.readTree(line).has("event"));
        assertThat(Files.readAllLines(data.resolve("bus.jsonl")))
                .map(line -> Json.MAPPER.readTree(line).path("seq").asInt())
                .containsOnly(1, 2, 3, 4, 5, 6, 7, 8, 9);
        try (Stream<Path> files = Files.walk(data.resolve("bucket"))) {
            assertThat(files.filter(Files::isRegularFile)).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, false", "0, true", "20000, true", "45000, true"})
    void aStartOnAFullDiskSaysSoInOneLine(long room, boolean unpacked, @TempDir Path libraries) throws IOException {
        if (unpacked) {
            String name = LibraryLoaderUtil.getNativeLibName();
            try (InputStream library = LibraryLoaderUtil.class.getResourceAsStream(
                    LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
                Files.copy(library, libraries.resolve(name));
            }
        }

        assertThat(LocalProcess.failingWithFilesOf(
                        room,
                        libraries,
                        "local",
                        "--port",
                        "0",
                        "--api-port",
                        "0",
                        "--data",
                        data.toString(),
                        "--trade"))
                .singleElement()
                .asString()
                .startsWith("bookonce: ")
                .endsWith("disk full?");
    }

    @Test
    void manyLargeBodiesAtOnceInASmallHeapEachGet200Or503() throws IOException {
        Delivery large = padded(paidOrder(), 5_000_000);
        try (var local = start(server.url(), "-Xmx256m", "-XX:+ExitOnOutOfMemoryError")) {
            assertThat(Stream.generate(() -> local.post(large)).limit(40).toList())
                    .map(CompletableFuture::join)
                    .isSubsetOf(200, 503);

            book(local, large, 1);
            assertThat(local.post(padded(paidOrder(), 8_000_000)).join()).isEqualTo(413);
        }
    }

    private LocalProcess start(URI adminUrl, String... jvmOptions) throws IOException {
        Path shops = Files.writeString(data.resolve("shops.json"), Json.write(Practice.settings(shop, adminUrl)));
        return new LocalProcess(
                List.of(jvmOptions), "--data", data.toString(), "--shops", shops.toString(), "--sweep-every", "1h");
    }

    private PracticeOrder paidOrder() {
        return shop.place(item("MUG", 1, "25.00")).pay();
    }

    /** With a note of noise, which is hard to compress. */
    private Delivery padded(PracticeOrder order, int bytes) {
        byte[] noise = new byte[bytes / 4 * 3];
        new Random(1).nextBytes(noise);
        var body = (ObjectNode)
                Json.MAPPER.readTree(shop.delivery(order, ORDERS_PAID).body());
        return shop.webhooks().sign(ORDERS_PAID, Json.MAPPER.writeValueAsBytes(body.put("note", noise)));
    }

    private static void book(LocalProcess local, Delivery delivery, int invoice) {
        assertThat(local.post(delivery).join()).isEqualTo(200);
        local.await(SHOP + "/documents/INV-%06d".formatted(invoice), document -> !document.has("error"));
    }
}
