package dev.bookonce.tests.world;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.shopify.PracticeShopify;

/** A test whose shop is on the {@link PracticePlatform#chosen} platform. One that needs Shopify extends {@link OnShopify}. */
public abstract class InAWorld extends WithAShop<PracticeShop> {
    @Override
    protected PracticeShop openShop() {
        return world.newShop("acme");
    }

    /** The shop, for one test among others that needs Shopify. On another platform that test is skipped. */
    protected final PracticeShopify shopify() {
        assumeTrue(shop instanceof PracticeShopify, "This test needs what only Shopify has.");
        return (PracticeShopify) shop;
    }
}
