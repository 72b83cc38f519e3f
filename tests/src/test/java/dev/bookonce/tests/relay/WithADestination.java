package dev.bookonce.tests.relay;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;

import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A shop with three entries, and a receiver to push them to. */
abstract class WithADestination extends OnShopify {
    final Erp erp = new Erp();

    @BeforeEach
    void bookThreeEntries() {
        world.ports().http().serve("erp.example", erp);
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();
    }

    void connect(Consumer<ObjectNode> more) {
        configure(settings -> more.accept(Erp.addTo(settings, "erp", "https://erp.example/in")));
    }

    void relayTwice() {
        world.relay();
        world.pass(Duration.ofMinutes(10));
        world.relay();
    }

    ApiReply act(String action, String body) {
        return books.call("POST", "/destinations/erp/" + action, body);
    }

    JsonNode destination() {
        return books.get("/destinations").at("/items/1");
    }

    String standing() {
        return fields(destination(), "state", "position", "behind");
    }
}
