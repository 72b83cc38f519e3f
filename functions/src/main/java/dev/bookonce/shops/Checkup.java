package dev.bookonce.shops;

import dev.bookonce.contract.api.ConnectionView.State;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.AdminApi;
import dev.bookonce.storefront.shopify.admin.Installation;
import dev.bookonce.storefront.shopify.admin.Subscriptions;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Tries a shop's token, which also renews it, and re-creates the subscriptions that Shopify has removed. */
public record Checkup(Shops shops, Connections connections, Telemetry telemetry, URI webhookUrl) {

    /** False if the shop is also connected under its first name, where its orders are booked already. */
    public boolean isToBeBooked(Shop shop, AdminApi api) {
        shops.upgrades().upgrade(shop.registration);
        Installation installation = Installation.read(api);
        boolean secondName = !installation.domain().equalsIgnoreCase(shop.domain())
                && shops.listed(installation.domain())
                        .filter(first -> !first.removed())
                        .isPresent();
        List<String> refused = shop.settings().manageSubscriptions() ? repair(shop, api) : List.of();
        String problem = scopeProblem(shop, installation)
                .or(() -> installation.nameProblem(shop.domain()))
                .or(installation::versionProblem)
                .or(() -> refused.stream().findFirst().map(why -> "A subscription may be missing. " + why))
                .orElse(null);
        boolean inPlace = shop.settings().manageSubscriptions() && refused.isEmpty();
        Instant now = connections.clock().instant();
        connections.update(
                shop.domain(),
                before -> new Connection(
                        State.CONNECTED,
                        before.become(State.CONNECTED, problem, now).since(),
                        problem,
                        installation.zone(),
                        before.subscribed() || inPlace));
        return !secondName;
    }

    /** Running out of time is how a long step ends. Anything else marks the shop. */
    public void note(Shop shop, String step, ShopifyTrouble trouble) {
        Telemetry.Line line = telemetry
                .event("reconcile.interrupted")
                .with("shop", shop.domain())
                .with("step", step)
                .with("reason", trouble.reason());
        if (trouble.kind() != ShopifyTrouble.Kind.OUT_OF_TIME) {
            State state = trouble.needsCredentials() ? State.TOKEN_DEAD : State.UNREACHABLE;
            Connection marked = connections.mark(shop.domain(), state, trouble.reason());
            line = marked.state() == State.TOKEN_DEAD ? line.count(Metric.DEAD_TOKENS) : line;
        }
        line.log();
    }

    private Optional<String> scopeProblem(Shop shop, Installation installation) {
        List<String> missing = installation.missingScopes();
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        telemetry
                .event("scopes.missing")
                .with("shop", shop.domain())
                .with("scopes", missing)
                .count(Metric.DEAD_TOKENS)
                .log();
        return Optional.of("The app lacks the scopes " + String.join(", ", missing)
                + ". Add them to the app, and approve them in the shop.");
    }

    /** Returns what Shopify refused. The sweep that follows finds the orders that a lost subscription missed. */
    private List<String> repair(Shop shop, AdminApi api) {
        Subscriptions.Repair repair;
        try {
            repair = new Subscriptions(api, shop.settings(), webhookUrl).repair();
        } catch (ShopifyTrouble trouble) {
            // The books can be kept without webhooks, so this must not stop the sweep.
            return List.of(trouble.reason());
        }
        boolean hadThem =
                connections.find(shop.domain()).filter(Connection::subscribed).isPresent();
        if (!repair.refused().isEmpty() || (hadThem && !repair.missing().isEmpty())) {
            telemetry
                    .event("subscriptions.lost")
                    .with("shop", shop.domain())
                    .with("topics", repair.missing())
                    .with("refused", repair.refused())
                    .measure(Metric.SUBSCRIPTIONS_LOST, repair.missing().size())
                    .log();
        }
        return repair.refused();
    }
}
