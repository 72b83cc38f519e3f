package dev.bookonce.tests.world;

import dev.bookonce.practice.PracticeShop;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

/** A test that starts with a world and one practice shop connected to it. */
public abstract class InAWorld {
    protected World world;
    protected PracticeShop shop;
    protected ShopBooks books;

    @BeforeEach
    void createWorld(@TempDir Path directory) {
        world = new World(directory);
        shop = world.newShop(domain());
        configure(settings -> {});
    }

    protected String domain() {
        return "acme.myshopify.com";
    }

    /** Replaces the shop's settings with the defaults and these changes. */
    protected final void configure(Consumer<ObjectNode> changes) {
        books = world.connect(shop, changes);
    }

    /** Delivers, once and in order, every webhook that the shop has to send. */
    protected final void sync() {
        world.deliver(shop.webhooks().drain());
    }

    protected final void loseWebhooks() {
        shop.webhooks().drain();
    }

    /** The global id of each order that Shopify has answered for, alone or in a page, as often as it has. */
    protected List<String> ordersRead() {
        return shop.api().calls().stream()
                .filter(call -> call.outcome().equals("OK") || call.outcome().equals("ACCESS_DENIED"))
                .flatMap(call -> switch (call.operation()) {
                    case "Order" -> Stream.of(call.variables().get("id"));
                    case "WholeOrders" -> ((List<?>) call.variables().get("ids")).stream();
                    default -> Stream.empty();
                })
                .map(Object::toString)
                .toList();
    }
}
