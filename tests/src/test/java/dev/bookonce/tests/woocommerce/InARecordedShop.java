package dev.bookonce.tests.woocommerce;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.runtime.Http;
import dev.bookonce.tests.platforms.InAReplayedShop;
import tools.jackson.databind.node.ObjectNode;

/** Plays WooCommerce's recorded steps through the real handlers. */
abstract class InARecordedShop extends InAReplayedShop {
    RecordedShop shop;

    @Override
    protected Http openShop(ObjectNode settings) {
        settings.put("platform", "woocommerce")
                .put("consumerKey", "ck_1")
                .put("consumerSecret", "cs_1")
                .putArray("webhookSecrets")
                .add(Step.SECRET);
        shop = new RecordedShop();
        return shop;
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
}
