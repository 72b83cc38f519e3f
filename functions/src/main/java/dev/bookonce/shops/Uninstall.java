package dev.bookonce.shops;

import dev.bookonce.contract.api.ConnectionView;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.Storefronts;
import dev.bookonce.storefront.Urgency;
import java.time.Instant;
import java.util.Optional;

/** Confirms an uninstall webhook. Its topic is an unsigned header, so it is believed only if the shop also refuses the token. */
public record Uninstall(Storefronts storefronts, Connections connections) {
    /** Marks the shop as uninstalled, or else says why not. */
    public Optional<String> confirm(Shop shop, Instant deadline) {
        ShopApi api = storefronts.api(shop.settings(), Urgency.ATTENDED, deadline);
        NotNow refusal = api.profile().notNow().orElse(null);
        if (refusal == null || refusal.cause() != NotNow.Cause.LOCKED_OUT) {
            return Optional.of(
                    refusal == null ? "The app is still installed." : "It could not be confirmed. " + refusal.reason());
        }
        String problem = "The app was uninstalled. Install it again, or remove the shop once " + shop.platform()
                + " has asked for its erasure.";
        connections.mark(shop.domain(), ConnectionView.State.UNINSTALLED, problem);
        return Optional.empty();
    }
}
