package dev.bookonce.tests.world;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.table.Table;
import dev.bookonce.tests.store.MemoryTable;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

/** A test that starts with a world and one practice shop connected to it. */
public abstract class WithAShop<S extends PracticeShop> {
    protected World world;
    protected S shop;
    protected ShopBooks books;

    /** Opens the test's shop in {@link #world}. */
    protected abstract S openShop();

    protected Table newTable() {
        return new MemoryTable();
    }

    @BeforeEach
    void createWorld(@TempDir Path directory) {
        world = new World(directory, newTable());
        shop = openShop();
        configure(settings -> {});
    }

    /** Replaces the shop's settings with the defaults and these changes. */
    protected final void configure(Consumer<ObjectNode> changes) {
        books = world.connect(shop, changes);
    }

    /** Delivers, once and in order, every webhook that the shop has to send. */
    protected final void sync() {
        world.deliver(shop.drainWebhooks());
    }

    protected final void loseWebhooks() {
        shop.drainWebhooks();
    }
}
