package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.blob.Blobs;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.jobs.Outlook;
import dev.bookonce.lambda.Features;
import dev.bookonce.lambda.ShopJobs;
import dev.bookonce.local.store.FileBlobs;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.local.store.TableVault;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.queue.Job;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.runtime.Vault;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.Lambdas;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** {@code bookonce local}, as the launcher starts it, beside one month of orders of which none is paid out yet. */
final class LocalMonth implements AutoCloseable {
    static final String MONTH = "2026-01";

    private static final String LAUNCHER = System.getProperty("bookonce.launcher", "../bookonce");
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Path data;
    private final Process process;
    private final String api;

    /** @param trade books the month's orders */
    LocalMonth(Path data, Consumer<Rig> trade) throws IOException {
        this.data = Files.createDirectories(data);
        try (SqliteTable table = SqliteTable.open(data.resolve("books.sqlite"))) {
            book(table, trade);
        }
        Path shops = Files.writeString(data.resolve("shops.json"), "[]");
        process = new ProcessBuilder(
                        LAUNCHER,
                        "local",
                        "--port=0",
                        "--api-port=0",
                        "--sweep-every=1h",
                        "--shops=" + shops,
                        "--data=" + data)
                .redirectErrorStream(true)
                .start();
        List<String> banner = process.inputReader()
                .lines()
                .takeWhile(line -> !line.contains("is ready"))
                .toList();
        api = banner.stream()
                .filter(line -> line.startsWith("Console"))
                .findFirst()
                .orElseThrow(() -> new AssertionError(banner))
                .replaceAll(".*(http://[^/]*).*", "$1");
    }

    /** Runs the command as a whole process, and returns the file that has its output. */
    Path bookonce(String... words) throws IOException, InterruptedException {
        Path out = data.resolve("out.txt");
        assertThat(run(
                        out,
                        Stream.concat(Stream.of(LAUNCHER), Stream.concat(Stream.of(words), Stream.of("--url=" + api)))
                                .toArray(String[]::new)))
                .isIn(0, 3);
        return out;
    }

    String monthsPage() throws IOException, InterruptedException {
        return HTTP.send(
                        HttpRequest.newBuilder(
                                        URI.create(api + "/shops/" + PracticeShopify.DOMAIN + "/months/" + MONTH))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .body();
    }

    static int run(Path out, String... command) throws IOException, InterruptedException {
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(out.toFile())
                .start()
                .waitFor();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    /** Leaves the books as the jobs and the relay would. Afterwards the shop's address leads to a closed port. */
    private void book(SqliteTable table, Consumer<Rig> trade) {
        var rig = new Rig(table) {
            @Override
            public Blobs blobs() {
                return new FileBlobs(data.resolve("bucket"));
            }

            /** A German one, since only a sale with VAT can be an e-invoice. */
            @Override
            PracticeShopify newShop(String domain) {
                PracticeShopify shop = super.newShop(domain);
                GermanShop.move(shop);
                change(this, GermanShop::nameTheSeller);
                return shop;
            }

            @Override
            public Vault vault() {
                return new TableVault(table);
            }
        };
        String shop = PracticeShopify.DOMAIN;
        var features = new Features(rig);
        rig.newShop(shop);
        new ShopJobs(features).run(new Job(shop, rig.now()));
        trade.accept(rig);
        assertThat(features.feeds().projection(shop).catchUp(Instant.MAX)).isTrue();
        features.checkpoints(shop)
                .keepUp(
                        new JobStep(
                                features.shops().connected(shop),
                                null,
                                rig.now(),
                                Instant.MAX,
                                new Outlook(),
                                rig.clock()),
                        features.payouts(shop));
        features.relay().deliver(new WakeUp(shop, Destination.BUS));
        change(rig, settings -> settings.put("adminUrl", "http://127.0.0.1:1").put("accessToken", "none"));
    }

    private static void change(Rig rig, Consumer<ObjectNode> change) {
        ObjectNode patch = Json.object();
        change.accept(patch);
        new Lambdas(rig)
                .api("PATCH", "/v1/shops/" + PracticeShopify.DOMAIN + "/settings", Map.of(), patch.toString())
                .ok();
    }
}
