package dev.bookonce.process;

import dev.bookonce.queue.Message;
import dev.bookonce.shopify.admin.Installation;
import dev.bookonce.shopify.admin.Shopify;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.store.Shop;
import dev.bookonce.store.row.Connection;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.wiring.Ports;
import java.time.Instant;

/** {@code app/uninstalled} is told by an unsigned header, so it is believed only once Shopify refuses the token. */
final class Uninstall {
    private final Ports ports;
    private final Shopify shopify;
    private final Strays strays;

    Uninstall(Ports ports, Shopify shopify, Strays strays) {
        this.ports = ports;
        this.shopify = shopify;
        this.strays = strays;
    }

    void confirm(Shop shop, Message.Delivery delivery, Instant deadline) {
        try {
            Installation.read(shopify.live(shop, deadline));
            strays.keep(delivery, Outcome.IGNORED, "The app is still installed.");
        } catch (ShopifyTrouble trouble) {
            if (trouble.kind() != ShopifyTrouble.Kind.TOKEN_DEAD) {
                strays.keep(delivery, Outcome.IGNORED, "It could not be confirmed. " + trouble.reason());
                return;
            }
            Instant now = ports.now();
            String advice =
                    "The app was uninstalled. Install it again, or remove the shop once Shopify has asked for its erasure.";
            shop.rows()
                    .connection()
                    .update(
                            ports.table(),
                            before -> before.orElse(Connection.untried(now))
                                    .become(Connection.State.UNINSTALLED, advice, now));
            strays.keep(delivery, Outcome.APPLIED, "The app was uninstalled.");
        }
    }
}
