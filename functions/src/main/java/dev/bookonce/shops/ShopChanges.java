package dev.bookonce.shops;

import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.api.SavedShop;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.GivenSettings;
import dev.bookonce.contract.settings.SettingsPatch;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.ledger.tax.WhoseTax;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.AdminApi;
import dev.bookonce.storefront.shopify.admin.Installation;
import dev.bookonce.storefront.shopify.admin.Shopify;
import dev.bookonce.storefront.shopify.admin.Subscriptions;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Adds and changes shops, and subscribes them. Secrets come in here and never go out. */
public final class ShopChanges {
    private static final Duration TIME_FOR_SHOPIFY = Duration.ofSeconds(8);

    private final Shops shops;
    private final SettingsChanges changes;
    private final Shopify shopify;
    private final URI webhookUrl;
    private final Clock clock;

    public ShopChanges(Shops shops, SettingsChanges changes, Shopify shopify, URI webhookUrl, Clock clock) {
        this.shops = shops;
        this.changes = changes;
        this.shopify = shopify;
        this.webhookUrl = webhookUrl;
        this.clock = clock;
    }

    public SavedShop put(GivenSettings given, Stranding stranding) {
        if (shops.listed(given.settings().domain()).isEmpty()) {
            refuseSecondName(given.settings());
        }
        return subscribed(changes.replace(given, stranding));
    }

    public SavedShop patch(String domain, SettingsPatch patch, Stranding stranding) {
        return subscribed(changes.patch(domain, patch, stranding));
    }

    /** The former webhook secrets stay good, since Shopify takes up to an hour to switch. */
    public SavedShop rotate(String domain, Requests.Rotation fresh) {
        return subscribed(changes.rotate(domain, before -> {
            ObjectNode settings = Json.object(before).setAll(Json.object(fresh).without("webhookSecret"));
            // An app's webhooks are signed with its client secret, so a new one of those signs them too.
            Stream<String> signing =
                    Stream.concat(Stream.ofNullable(fresh.webhookSecret()), Stream.ofNullable(fresh.clientSecret()));
            return withSecrets(settings, Stream.concat(signing, before.webhookSecrets().stream()));
        }));
    }

    /** The newest secret stays, and so does the app's client secret, which may sign other webhooks than that does. */
    public SavedShop retireOldSecrets(String domain) {
        return subscribed(changes.rotate(domain, before -> {
            List<String> secrets = before.webhookSecrets();
            return withSecrets(
                    Json.object(before),
                    secrets.stream()
                            .filter(secret -> secret.equals(secrets.get(0)) || secret.equals(before.clientSecret())));
        }));
    }

    private static ShopSettings withSecrets(ObjectNode settings, Stream<String> secrets) {
        secrets.forEach(settings.putArray("webhookSecrets")::add);
        return SettingsReader.read(settings);
    }

    /** Under a second name the sweep would book its orders, and under the first, once that was added, book them again. */
    private void refuseSecondName(ShopSettings settings) {
        try {
            Installation installation = Installation.read(api(settings));
            installation.nameProblem(settings.domain()).ifPresent(problem -> {
                shops.forgetTokens(settings.domain());
                throw new InvalidInput("domain", "must be " + installation.domain() + ". " + problem);
            });
        } catch (ShopifyTrouble unreachable) {
            // A shop can be added while Shopify is down. Each job then checks its name.
        }
    }

    private SavedShop subscribed(SettingsChanges.Saved saved) {
        Shop shop = saved.shop();
        ShopSettings settings = shop.settings();
        return new SavedShop(
                shop.domain(),
                shop.bookFrom(),
                settings.webhookSecrets().size(),
                settings.manageSubscriptions() ? subscribe(settings) : "They are left to the app.",
                changes.nextNumber(settings, DocumentKind.INVOICE),
                changes.nextNumber(settings, DocumentKind.CREDIT_NOTE),
                Stream.concat(saved.notes().stream(), ossQuestion(settings).stream())
                        .toList());
    }

    private Optional<String> ossQuestion(ShopSettings settings) {
        Seller stated = settings.seller();
        return OssAdvice.whatWouldBeHeld(
                        stated,
                        stated.oss() == null && stated.country() == null ? countryAtShopify(settings) : null,
                        LocalDate.now(clock))
                .map(held -> held + " " + WhoseTax.QUESTION);
    }

    /** Null while Shopify is down, and then 'shop check' asks. */
    private @Nullable String countryAtShopify(ShopSettings settings) {
        try {
            return Installation.read(api(settings)).country();
        } catch (ShopifyTrouble unreachable) {
            return null;
        }
    }

    private String subscribe(ShopSettings settings) {
        try {
            List<String> refused = new Subscriptions(api(settings), settings, webhookUrl)
                    .repair()
                    .refused();
            return refused.isEmpty()
                    ? "All are in place."
                    : "Shopify refused " + refused.size() + ", the first being " + refused.get(0);
        } catch (ShopifyTrouble trouble) {
            return "They could not be made yet. " + trouble.reason();
        }
    }

    private AdminApi api(ShopSettings settings) {
        return shopify.live(settings, clock.instant().plus(TIME_FOR_SHOPIFY));
    }
}
