package dev.bookonce.reconcile;

import dev.bookonce.platform.Metric;
import dev.bookonce.platform.Telemetry;
import dev.bookonce.shopify.admin.AdminApi;
import dev.bookonce.shopify.admin.Installation;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.shopify.admin.Subscriptions;
import dev.bookonce.store.Layout;
import dev.bookonce.store.Shop;
import dev.bookonce.store.row.Connection;
import dev.bookonce.store.row.Connection.State;
import dev.bookonce.wiring.Ports;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Tries a shop's token, which also renews it, and re-creates the subscriptions that Shopify has removed. */
final class Checkup {
    private final Shop shop;
    private final Ports ports;
    private boolean secondName;

    Checkup(Shop shop, Ports ports) {
        this.shop = shop;
        this.ports = ports;
    }

    void run(AdminApi api) {
        Installation installation = Installation.read(api);
        secondName = !installation.domain().equalsIgnoreCase(shop.domain())
                && Layout.SHOPS
                        .cell(installation.domain())
                        .value(ports.table())
                        .filter(first -> !first.removed())
                        .isPresent();
        List<String> refused = shop.settings().manageSubscriptions() ? repair(api) : List.of();
        String problem = scopeProblem(installation)
                .or(() -> installation.nameProblem(shop.domain()))
                .or(installation::versionProblem)
                .or(() -> refused.stream().findFirst().map(why -> "A subscription may be missing. " + why))
                .orElse(null);
        boolean inPlace = shop.settings().manageSubscriptions() && refused.isEmpty();
        update(before -> new Connection(
                State.CONNECTED,
                before.become(State.CONNECTED, problem, ports.now()).since(),
                problem,
                installation.zone(),
                before.subscribed() || inPlace));
    }

    /** Running out of time is how a long step ends. Anything else marks the shop. */
    void note(String step, ShopifyTrouble trouble) {
        Telemetry.Line line = ports.telemetry()
                .event("reconcile.interrupted")
                .with("shop", shop.domain())
                .with("step", step)
                .with("reason", trouble.reason());
        if (trouble.kind() != ShopifyTrouble.Kind.OUT_OF_TIME) {
            State state = trouble.needsCredentials() ? State.TOKEN_DEAD : State.UNREACHABLE;
            Connection marked = update(before ->
                    before.state() == State.UNINSTALLED ? before : before.become(state, trouble.reason(), ports.now()));
            line = marked.state() == State.TOKEN_DEAD ? line.count(Metric.DEAD_TOKENS) : line;
        }
        line.log();
    }

    /** Whether the shop is also connected under its first name, where its orders are booked already. */
    boolean isASecondName() {
        return secondName;
    }

    private Optional<String> scopeProblem(Installation installation) {
        List<String> missing = installation.missingScopes();
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        ports.telemetry()
                .event("scopes.missing")
                .with("shop", shop.domain())
                .with("scopes", missing)
                .count(Metric.DEAD_TOKENS)
                .log();
        return Optional.of("The app lacks the scopes " + String.join(", ", missing)
                + ". Add them to the app, and approve them in the shop.");
    }

    /** Returns what Shopify refused. The sweep that follows finds the orders that a lost subscription missed. */
    private List<String> repair(AdminApi api) {
        Subscriptions.Repair repair;
        try {
            repair = new Subscriptions(api, shop, ports.webhookUrl()).repair();
        } catch (ShopifyTrouble trouble) {
            // The books can be kept without webhooks, so this must not stop the sweep.
            return List.of(trouble.reason());
        }
        boolean hadThem = shop.rows()
                .connection()
                .value(ports.table())
                .filter(Connection::subscribed)
                .isPresent();
        if (!repair.refused().isEmpty() || (hadThem && !repair.missing().isEmpty())) {
            ports.telemetry()
                    .event("subscriptions.lost")
                    .with("shop", shop.domain())
                    .with("topics", repair.missing())
                    .with("refused", repair.refused())
                    .measure(Metric.SUBSCRIPTIONS_LOST, repair.missing().size())
                    .log();
        }
        return repair.refused();
    }

    private Connection update(UnaryOperator<Connection> change) {
        return shop.rows()
                .connection()
                .update(ports.table(), before -> change.apply(before.orElse(Connection.untried(ports.now()))));
    }
}
