package dev.bookonce.lambda.routes;
import dev.bookonce.shops.PrefixCheck;
import dev.bookonce.platform.Refusal;
import dev.bookonce.shops.SettingsLock;
import dev.bookonce.api.Response;

import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.platform.Vault;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.shopify.admin.AdminApi;
import dev.bookonce.shopify.admin.Installation;
import dev.bookonce.shopify.admin.Shopify;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.shopify.admin.Subscriptions;
import dev.bookonce.store.Layout;
import dev.bookonce.shops.Shop;
import dev.bookonce.shops.Shops;
import dev.bookonce.shops.Registration;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Adds, changes and removes shops. Secrets come in here and never go out. */
final class ShopRoutes {
    private static final Duration TIME_FOR_SHOPIFY = Duration.ofSeconds(8);

    private final Shops shops;
    private final Shopify shopify;

    ShopRoutes(Shops shops, Shopify shopify) {
        this.shops = shops;
        this.shopify = shopify;
    }

    /** @param subscriptions what became of them; the shop is added either way, and each run tries again */
    record Saved(String domain, Instant bookFrom, int webhookSecrets, String subscriptions) {}

    Response put(Call call) {
        ShopSettings settings = SettingsReader.read(call.json());
        if (!settings.domain().equals(call.domain())) {
            throw new InvalidInput("domain", "is " + settings.domain() + ", and the path names " + call.domain());
        }
        if (Layout.SHOPS.cell(settings.domain()).value(call.table()).isEmpty()) {
            refuseSecondName(settings, call);
        }
        return saved(
                SettingsLock.replacing(call, () -> {
                    Layout.SHOPS
                            .cell(settings.domain())
                            .value(call.table())
                            .ifPresent(shop -> new PrefixCheck(shop, call).refuseReuse(settings));
                    return shops.save(settings);
                }),
                call);
    }

    /** The former webhook secrets stay good, since Shopify takes up to an hour to switch. */
    Response rotate(Call call) {
        Fields body = call.body("webhookSecret", "accessToken", "clientSecret", "refreshToken");
        if (call.json().isEmpty()) {
            throw new InvalidInput("body", "must have one of: webhookSecret, accessToken, clientSecret, refreshToken");
        }
        return saved(SettingsLock.amending(call, before -> rotated(before, body)), call);
    }

    private static ShopSettings rotated(ShopSettings before, Fields body) {
        ObjectNode settings = Json.object(before);
        Stream.of("accessToken", "clientSecret", "refreshToken")
                .filter(body::has)
                .forEach(name -> settings.put(name, body.requiredText(name)));
        // An app's webhooks are signed with its client secret, so a new one of those signs them too.
        Stream<String> fresh =
                Stream.of("webhookSecret", "clientSecret").filter(body::has).map(body::requiredText);
        return withSecrets(settings, Stream.concat(fresh, before.webhookSecrets().stream()));
    }

    /** The newest secret stays, and so does the app's client secret, which may sign other webhooks than that does. */
    Response retireOld(Call call) {
        call.body();
        return saved(SettingsLock.amending(call, ShopRoutes::withoutOldSecrets), call);
    }

    private static ShopSettings withoutOldSecrets(ShopSettings before) {
        List<String> secrets = before.webhookSecrets();
        Stream<String> current = secrets.stream()
                .filter(secret -> secret.equals(secrets.get(0)) || secret.equals(before.clientSecret()));
        return withSecrets(Json.object(before), current);
    }

    Response remove(Call call) {
        call.body();
        Layout rows = call.rows();
        if (rows.erasure().value(call.table()).isPresent()) {
            throw Refusal.conflict(
                    "The shop's personal data is being erased, which needs its settings. Remove it after the next sweeps.");
        }
        return SettingsLock.replacing(call, () -> {
            shops.remove(rows.shop());
            return Response.ok(Map.of("domain", call.domain(), "removed", true));
        });
    }

    private static ShopSettings withSecrets(ObjectNode settings, Stream<String> secrets) {
        secrets.forEach(settings.putArray("webhookSecrets")::add);
        return SettingsReader.read(settings);
    }

    /** Under a second name the sweep would book its orders, and under the first, once that was added, book them again. */
    private void refuseSecondName(ShopSettings settings, Call call) {
        var unsaved = new Shop(settings, Registration.added(settings.domain(), call.now()));
        try {
            Installation installation =
                    Installation.read(shopify.live(unsaved, call.now().plus(TIME_FOR_SHOPIFY)));
            installation.nameProblem(settings.domain()).ifPresent(problem -> {
                call.ports().vault().delete(Vault.tokensOf(settings.domain()));
                throw new InvalidInput("domain", "must be " + installation.domain() + ". " + problem);
            });
        } catch (ShopifyTrouble unreachable) {
            // A shop can be added while Shopify is down. Each sweep then checks its name.
        }
    }

    private Response saved(Shop shop, Call call) {
        ShopSettings settings = shop.settings();
        String subscriptions = settings.manageSubscriptions() ? subscribe(shop, call) : "They are left to the app.";
        JobRoutes.runNow(call);
        return Response.ok(new Saved(
                shop.domain(), shop.bookFrom(), settings.webhookSecrets().size(), subscriptions));
    }

    private String subscribe(Shop shop, Call call) {
        try {
            AdminApi api = shopify.live(shop, call.now().plus(TIME_FOR_SHOPIFY));
            List<String> refused = new Subscriptions(api, shop, call.ports().webhookUrl())
                    .repair()
                    .refused();
            return refused.isEmpty()
                    ? "All are in place."
                    : "Shopify refused " + refused.size() + ", the first being " + refused.get(0);
        } catch (ShopifyTrouble trouble) {
            return "They could not be made yet. " + trouble.reason();
        }
    }
}
