package dev.bookonce.tests.world;

import dev.bookonce.practice.PracticeShop;
import java.nio.file.Path;
import java.util.function.Consumer;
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
}
