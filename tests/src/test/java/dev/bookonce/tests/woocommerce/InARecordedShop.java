package dev.bookonce.tests.woocommerce;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.lambda.Features;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Plays recorded steps through the real handlers. */
abstract class InARecordedShop {
    World world;
    RecordedShop shop;
    ShopBooks books;
    private String orderId;

    @BeforeEach
    void connect(@TempDir Path directory) {
        world = new World(directory);
        world.ports().clock().advanceTo("2027-01-02T12:30:00Z");
        shop = new RecordedShop();
        world.ports().http().serve(RecordedShop.DOMAIN, shop);
        books = new ShopBooks(world, RecordedShop.DOMAIN);
        configure(settings -> {});
        // The lives were recorded in the ten minutes before.
        world.ports().clock().advanceTo("2027-01-02T12:40:00Z");
    }

    void configure(Consumer<ObjectNode> more) {
        ObjectNode settings = Json.object()
                .put("platform", "woocommerce")
                .put("url", "https://" + RecordedShop.DOMAIN)
                .put("consumerKey", "ck_1")
                .put("consumerSecret", "cs_1");
        settings.putArray("webhookSecrets").add(Step.SECRET);
        more.accept(settings);
        new Features(world.ports()).shops().save(SettingsReader.read(settings));
        world.restart();
    }

    /** The step's webhooks are delivered, and no job runs. */
    void deliver(Step step) {
        show(step);
        step.recording()
                .path("webhooks")
                .forEach(webhook -> assertThat(Step.post(webhook, world)).isEqualTo(200));
        world.process();
    }

    void play(Step step) {
        deliver(step);
        world.sweep();
    }

    void play(String life) {
        Step.of(life).forEach(this::play);
    }

    /** The step's webhooks are lost. */
    void sweepOver(Step step) {
        show(step);
        world.sweep();
        world.sweep();
    }

    /** The shop shows the step, and is read twice. */
    void settle(Step step) {
        show(step);
        readAgain();
        world.sweep();
    }

    void show(Step step) {
        shop.show(step);
        orderId = step.orderId();
    }

    /** As a person asks for it. */
    void readAgain() {
        world.pass(Duration.ofSeconds(1));
        books.call("POST", "/orders/" + orderId + "/retry", "").ok();
        world.process();
    }

    ApiReply resolve(String action, Consumer<ObjectNode> more) {
        ObjectNode request = Json.object()
                .put("hold", hold().path("key").asString())
                .put("action", action)
                .put("reason", "Checked");
        more.accept(request);
        world.pass(Duration.ofSeconds(1));
        ApiReply reply = books.call("POST", "/orders/" + orderId + "/resolve", request.toString());
        world.process();
        return reply;
    }

    void resolve(String action) {
        resolve(action, request -> {}).ok();
    }

    JsonNode order() {
        return books.get("/orders/" + orderId);
    }

    String status() {
        return order().path("status").asString();
    }

    JsonNode hold() {
        return order().at("/holds/0");
    }

    /** Each with its tax, such as {@code 35.58/5.68 -14.88/2.38} for an invoice and a credit note. */
    String documents() {
        return books.issued().stream()
                .map(document -> (document.path("number").asString().startsWith("INV") ? "" : "-")
                        + document.path("total").asString() + "/"
                        + document.path("tax").asString())
                .collect(joining(" "));
    }

    String payments() {
        return String.join(" ", books.payments()).replace("payment ", "").replace("refund ", "-");
    }

    String stock() {
        return books.stock().stream().sorted().collect(joining(", "));
    }

    /** What an audit finds fault with. */
    List<String> faults() {
        world.pass(Duration.ofHours(1));
        world.sweep();
        books.call("POST", "/audits", "").ok();
        world.sweep();
        assertThat(books.get("/audits").hasNonNull("underWay")).isFalse();
        return books.get("/audits")
                .at("/items/0/findings")
                .valueStream()
                .filter(finding -> !finding.path("kind").asString().matches("note|deferred"))
                .map(finding -> ShopBooks.fields(finding, "kind", "cause"))
                .toList();
    }
}
