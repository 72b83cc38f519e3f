package dev.bookonce.storefront.woocommerce.rest;

import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.storefront.ShopProfile;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.Checks;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** WooCommerce's part of {@code shop check}. */
record WooCommerceCheck(RestApi api) {
    List<Check> run(URI webhookUrl, Function<ShopProfile, List<Check>> ofTheSeller) {
        api.shop().facts().forget();
        var facts = new ShopFacts(api);
        var checks = new ArrayList<Check>();
        String trying = "key";
        try {
            String currency = facts.store().currency();
            checks.add(Check.passed("key", "WooCommerce accepts it."));
            trying = "shop";
            checks.add(Checks.shop(currency, facts.site().zone(), null));
            trying = "version";
            checks.add(facts.version().check());
            checks.addAll(ofTheSeller.apply(facts.profile()));
            trying = "subscriptions";
            checks.add(subscriptions(new Subscriptions(api, webhookUrl)));
            trying = "order";
            checks.add(order(facts));
        } catch (ShopTrouble trouble) {
            checks.add(Checks.failed(trying, trouble));
        }
        return checks;
    }

    private Check subscriptions(Subscriptions subscriptions) {
        List<String> missing = subscriptions.missing();
        if (missing.isEmpty()) {
            return Check.passed("subscriptions", "All " + Subscriptions.TOPICS.size() + " are in place.");
        }
        String which = "Missing or disabled: " + String.join(", ", missing) + ".";
        if (!api.shop().settings().manageSubscriptions()) {
            return Check.passed("subscriptions", "They are left to you. " + which);
        }
        return subscriptions.mayWrite()
                ? Check.failed(
                        "subscriptions",
                        which,
                        "The next sweep makes them again. If they stay missing, 'bookonce status' has WooCommerce's reason.")
                : Check.passed("subscriptions", Subscriptions.READ_ONLY);
    }

    private Check order(ShopFacts facts) {
        return Checks.order(
                Platform.WOOCOMMERCE,
                api
                        .get("/orders", Map.of("status", facts.statuses(), "per_page", 1, "_fields", "id"))
                        .body()
                        .items()
                        .stream()
                        .findFirst()
                        .map(latest -> new OrderReader(api).read(Texts.id(latest))));
    }
}
