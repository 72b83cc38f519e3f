package dev.bookonce.tests.woocommerce;

import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.tests.world.WithAShop;
import org.junit.jupiter.api.BeforeEach;

/** A test on the practice shop that needs what only WooCommerce has. Its webhooks have been made by the first job. */
abstract class OnWooCommerce extends WithAShop<PracticeWooCommerce> {
    @Override
    protected PracticeWooCommerce openShop() {
        return world.serve(new PracticeWooCommerce(world.ports().clock()));
    }

    @BeforeEach
    void runTheFirstJob() {
        world.sweep();
        sync();
    }

    long callsOf(Runnable work) {
        long before = shop.api().callCount();
        work.run();
        return shop.api().callCount() - before;
    }
}
