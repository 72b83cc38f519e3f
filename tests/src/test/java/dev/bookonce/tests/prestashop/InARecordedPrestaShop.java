package dev.bookonce.tests.prestashop;

import dev.bookonce.runtime.Http;
import dev.bookonce.tests.platforms.InAReplayedShop;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Plays PrestaShop's recorded steps through the real handlers. Nothing but the sweep tells of them. */
abstract class InARecordedPrestaShop extends InAReplayedShop {
    RecordedWebservice shop;

    @Override
    protected Http openShop(ObjectNode settings) {
        settings.put("platform", "prestashop").put("webserviceKey", "K".repeat(32));
        shop = new RecordedWebservice();
        return shop;
    }

    static List<JsonNode> steps(String life) {
        return recordings("prestashop/" + life);
    }

    void show(JsonNode step) {
        shop.show(step);
        step.path("replies")
                .findValues("orders")
                .forEach(orders ->
                        orderId = orders.path(orders.size() - 1).path("id").asString());
    }

    /** The first so many steps, with none of them seen. */
    void show(String life, int steps) {
        steps(life).subList(0, steps).forEach(this::show);
    }

    void play(JsonNode step) {
        show(step);
        sweepTwice();
    }

    void play(String life, int steps) {
        steps(life).subList(0, steps).forEach(this::play);
    }

    void sweepTwice() {
        world.sweep();
        world.sweep();
    }
}
