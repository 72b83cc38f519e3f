package dev.bookonce.storefront.selfhosted;

import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.support.Words;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lines of {@code shop check} that every self-hosted shop has. */
public final class Checks {
    private Checks() {}

    /** @param more a further sentence, or null */
    public static Check shop(String currency, ZoneId zone, @Nullable String more) {
        return Check.passed(
                "shop",
                Words.joined(" ", "Its books are kept in " + currency + ", and dated in the zone " + zone + ".", more));
    }

    /** @param latest what the shop answered for its latest order; empty if it has none */
    public static Check order(Platform platform, Optional<OrderAnswer> latest) {
        return Check.passed(
                "order",
                latest.orElse(null) instanceof OrderAnswer.Found found
                        ? platform + " shows all of " + found.order().name() + "."
                        : "The shop has no order, so what " + platform + " shows of one was not checked.");
    }

    /** The trouble's reason gives its cause first, and ends with its fix. */
    public static Check failed(String name, ShopTrouble trouble) {
        String reason = trouble.notNow().reason();
        int fix = reason.lastIndexOf(". ") + 1;
        return fix == 0
                ? Check.failed(name, reason, "Check again, and if it stays, look in the shop's error log.")
                : Check.failed(
                        name, reason.substring(0, fix), reason.substring(fix).strip());
    }
}
