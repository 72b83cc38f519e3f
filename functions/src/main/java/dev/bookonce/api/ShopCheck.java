package dev.bookonce.api;

import static java.util.stream.Collectors.joining;

import dev.bookonce.shopify.AdminApi;
import dev.bookonce.shopify.Installation;
import dev.bookonce.shopify.Shopify;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.shopify.Subscriptions;
import dev.bookonce.shopify.Topic;
import dev.bookonce.store.Shop;
import dev.bookonce.store.row.SweepState;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tries a shop's connection now, and names the fix for whatever fails. It changes nothing. */
final class ShopCheck {
    private static final Duration TIME_FOR_SHOPIFY = Duration.ofSeconds(15);
    private static final int SWEEPS_MISSED = 4;

    record Check(
            String name,
            boolean ok,
            String finding,
            @Nullable String fix) {
        static Check passed(String name, String finding) {
            return new Check(name, true, finding, null);
        }

        static Check failed(String name, String finding, String fix) {
            return new Check(name, false, finding, fix);
        }
    }

    record Report(boolean ok, List<Check> checks) {}

    private ShopCheck() {}

    static Response run(Call call, Shopify shopify) {
        Shop shop = call.shop();
        AdminApi api = shopify.live(shop, call.now().plus(TIME_FOR_SHOPIFY));
        var checks = new ArrayList<Check>();
        try {
            Installation installation = Installation.read(api);
            checks.add(Check.passed("token", "Shopify accepts it."));
            checks.add(scopes(installation, shop, call.now()));
            checks.add(subscriptions(api, shop, call));
        } catch (ShopifyTrouble trouble) {
            String fix = trouble.needsCredentials()
                    ? "Check that the app is installed, and add the shop again with its current credentials."
                    : "Check adminUrl, the shop's billing and Shopify's status page, then check again.";
            checks.add(Check.failed(checks.isEmpty() ? "token" : "subscriptions", trouble.reason(), fix));
        }
        checks.add(sweep(shop, call));
        return Response.ok(new Report(checks.stream().allMatch(Check::ok), checks));
    }

    private static Check scopes(Installation installation, Shop shop, Instant now) {
        var missing = new ArrayList<>(installation.missingScopes());
        // The orders that it books will pass the age of 60 days in time; that matters once the first of them has.
        if (!installation.seesOrdersOf(shop.bookFrom(), now)) {
            missing.add(Installation.ALL_ORDERS);
        }
        if (!missing.isEmpty()) {
            return Check.failed(
                    "scopes",
                    "The app lacks " + String.join(", ", missing) + ".",
                    "Add them to the app, release it, and approve them in the shop.");
        }
        return Check.passed(
                "scopes",
                installation.scopes().contains(Installation.ALL_ORDERS)
                        ? "All are granted."
                        : "All but read_all_orders are granted. Without it, orders older than 60 days cannot be read.");
    }

    private static Check subscriptions(AdminApi api, Shop shop, Call call) {
        if (!shop.settings().manageSubscriptions()) {
            return Check.passed("subscriptions", "They are left to the app, and Shopify does not list those.");
        }
        List<Topic> missing = new Subscriptions(api, shop, call.ports().webhookUrl()).missing();
        return missing.isEmpty()
                ? Check.passed("subscriptions", "All " + Topic.subscribed().size() + " are in place.")
                : Check.failed(
                        "subscriptions",
                        "Missing: " + missing.stream().map(Topic::header).collect(joining(", ")) + ".",
                        "The next sweep makes them again. If they stay missing, 'bookonce status' has Shopify's reason.");
    }

    private static Check sweep(Shop shop, Call call) {
        Optional<Instant> last = shop.rows().sweep().value(call.table()).map(SweepState::finishedAt);
        Duration patience =
                Collections.max(List.of(call.ports().sweepEvery().multipliedBy(SWEEPS_MISSED), Duration.ofMinutes(1)));
        String finding = last.map(at -> "The last finished at " + at.truncatedTo(ChronoUnit.SECONDS) + ".")
                .orElse("None has finished yet.");
        return last.orElse(shop.registration().addedAt()).isAfter(call.now().minus(patience))
                ? Check.passed("sweep", finding)
                : Check.failed(
                        "sweep",
                        finding,
                        "Mend any failure above. Otherwise look for reconcile.failed in the reconcile function's log.");
    }
}
