package dev.bookonce.storefront.woocommerce.rest;

import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopProfile;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.selfhosted.Failures;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** WooCommerce's part of {@code shop check}. */
record WooCommerceCheck(RestApi api) {
    List<Check> run(URI webhookUrl, Function<ShopProfile, Optional<Check>> ofTheSeller) {
        api.shop().facts().forget();
        var facts = new ShopFacts(api);
        var checks = new ArrayList<Check>();
        String trying = "key";
        try {
            String currency = facts.store().currency();
            checks.add(Check.passed("key", "WooCommerce accepts it."));
            trying = "shop";
            checks.add(Check.passed(
                    "shop",
                    "Its books are kept in " + currency + ", and dated in the zone "
                            + facts.site().zone() + "."));
            trying = "version";
            checks.add(facts.versionProblem()
                    .map(problem -> Check.failed("version", problem, "Update WooCommerce."))
                    .orElse(Check.passed("version", "It has WooCommerce " + facts.version() + ".")));
            ofTheSeller.apply(facts.profile()).ifPresent(checks::add);
            trying = "subscriptions";
            checks.add(subscriptions(new Subscriptions(api, webhookUrl)));
            trying = "order";
            checks.add(order(facts));
        } catch (ShopTrouble trouble) {
            checks.add(Failures.asCheck(trying, trouble));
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
        return api
                .get("/orders", Map.of("status", facts.statuses(), "per_page", 1, "_fields", "id"))
                .body()
                .items()
                .stream()
                .findFirst()
                .map(latest -> new OrderReader(api).read(Texts.id(latest)))
                .flatMap(answer -> answer instanceof OrderAnswer.Found found
                        ? Optional.of(found.order().name())
                        : Optional.empty())
                .map(name -> Check.passed("order", "WooCommerce shows all of " + name + "."))
                .orElse(Check.passed(
                        "order", "The shop has no order, so what WooCommerce shows of one was not checked."));
    }
}
