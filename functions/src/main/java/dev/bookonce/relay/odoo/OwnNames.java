package dev.bookonce.relay.odoo;

import dev.bookonce.contract.settings.Platform;
import java.util.stream.Stream;

/** How the names of BookOnce's records in Odoo begin. Records are found by their names, so no beginning may change. */
final class OwnNames {
    private OwnNames() {}

    /** For what belongs to one shop: its journals and its customers. */
    static String ofOneShop(Platform platform) {
        return platform + " ";
    }

    /** For the accounts and taxes that a company's shops share, whatever their platforms. */
    static String shared(Platform platform) {
        return platform == Platform.SHOPIFY ? ofOneShop(platform) : "BookOnce ";
    }

    static boolean isShared(String name) {
        return Stream.of(Platform.values()).map(OwnNames::shared).anyMatch(name::startsWith);
    }
}
