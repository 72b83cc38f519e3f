package dev.bookonce.tests.world;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.prestashop.PracticePrestaShop;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import java.time.Clock;
import java.util.Locale;
import java.util.function.BiFunction;

/** The platforms that the practice shop can play. */
public enum PracticePlatform {
    SHOPIFY(".myshopify.com", PracticeShopify::new),
    WOOCOMMERCE(".example", PracticeWooCommerce::new),
    PRESTASHOP(".example", PracticePrestaShop::new);

    private final String domainSuffix;

    @SuppressWarnings("ImmutableEnumChecker") // It is a constructor, which has no state.
    private final BiFunction<String, Clock, PracticeShop> shops;

    PracticePlatform(String domainSuffix, BiFunction<String, Clock, PracticeShop> shops) {
        this.domainSuffix = domainSuffix;
        this.shops = shops;
    }

    /** The platform that the cases and the simulator run on. It is Shopify unless {@code -Dbookonce.platform} names another. */
    public static PracticePlatform chosen() {
        return valueOf(System.getProperty("bookonce.platform", "shopify").toUpperCase(Locale.ROOT));
    }

    /**
     * Whether an edit leaves no history. BookOnce then believes a refund or an edit at its second read, and cannot know the sum
     * paid for an order that was edited before its first.
     */
    public boolean overwritesOrders() {
        return this != SHOPIFY;
    }

    public boolean shipsInParts() {
        return this == SHOPIFY;
    }

    /** Opens an empty shop. The name, such as {@code acme}, becomes the first part of its domain. */
    public PracticeShop open(String name, Clock clock) {
        return shops.apply(name + domainSuffix, clock);
    }
}
