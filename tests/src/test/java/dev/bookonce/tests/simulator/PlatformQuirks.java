package dev.bookonce.tests.simulator;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.PracticePlatform;
import tools.jackson.databind.node.ObjectNode;

/** What a history needs to know of one shop's platform, beyond what every practice shop can do. */
interface PlatformQuirks {
    static PlatformQuirks of(PracticeShop shop, Stage stage) {
        return switch (PracticePlatform.chosen()) {
            case SHOPIFY -> new ShopifyQuirks((PracticeShopify) shop, stage);
            case WOOCOMMERCE -> throw new IllegalArgumentException("These histories need a shop that keeps a ledger.");
        };
    }

    /** The settings that connect the shop, with one of the platform's kinds of credentials. */
    ObjectNode settings();

    /** Has the shop send its webhooks to BookOnce. */
    void subscribe();

    /** Whether the request reads that order in full. */
    boolean asksFor(Http.Request request, String orderId);

    /**
     * Gives each of the platform's own faults a chance to strike. They must pass by themselves.
     *
     * @param name the shop's name in the trace
     */
    void troubleApi(String name);

    /** Makes the API fail in one of the platform's ways, until {@link PracticeShop#recover}. */
    void beginOutage();
}
