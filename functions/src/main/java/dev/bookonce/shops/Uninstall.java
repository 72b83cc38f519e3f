package dev.bookonce.shops;

import dev.bookonce.contract.api.ConnectionView;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.Installation;
import dev.bookonce.storefront.shopify.admin.Shopify;
import java.time.Instant;
import java.util.Optional;

/** {@code app/uninstalled} is told by an unsigned header, so it is believed only once Shopify refuses the token. */
public record Uninstall(Shopify shopify, Connections connections) {

    /** Marks the shop as uninstalled, or else says why not. */
    public Optional<String> confirm(Shop shop, Instant deadline) {
        try {
            Installation.read(shopify.live(shop.settings(), deadline));
            return Optional.of("The app is still installed.");
        } catch (ShopifyTrouble trouble) {
            if (trouble.kind() != ShopifyTrouble.Kind.TOKEN_DEAD) {
                return Optional.of("It could not be confirmed. " + trouble.reason());
            }
            connections.mark(
                    shop.domain(),
                    ConnectionView.State.UNINSTALLED,
                    "The app was uninstalled. Install it again, or remove the shop once Shopify has asked for its erasure.");
            return Optional.empty();
        }
    }
}
