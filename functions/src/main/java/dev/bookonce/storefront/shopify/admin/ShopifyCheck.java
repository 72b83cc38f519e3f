package dev.bookonce.storefront.shopify.admin;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.storefront.Bookmark;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.PayoutSource;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.ShopProfile;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.shopify.auth.IpAllowlist;
import dev.bookonce.storefront.shopify.webhook.Topic;
import dev.bookonce.support.Lists;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Shopify's part of {@code shop check}. */
record ShopifyCheck(AdminApi api, ShopSettings settings) {
    private static final Duration RECENT_ORDERS = Duration.ofDays(30);

    List<Check> run(Instant bookFrom, URI webhookUrl, Function<ShopProfile, List<Check>> ofTheSeller) {
        var checks = new ArrayList<Check>();
        String trying = "token";
        try {
            Installation installation = Installation.read(api);
            checks.addAll(List.of(
                    Check.passed("token", "Shopify accepts it."),
                    scopes(installation, bookFrom),
                    name(installation),
                    version(installation)));
            checks.addAll(ofTheSeller.apply(installation.profile(settings.domain())));
            trying = "subscriptions";
            checks.add(subscriptions(webhookUrl));
            trying = "order";
            checks.add(order());
            trying = "payouts";
            checks.add(payouts());
        } catch (ShopTrouble trouble) {
            checks.add(failed(trying, trouble.notNow()));
        }
        return checks;
    }

    private static Check failed(String name, NotNow why) {
        if (why.reason().endsWith(IpAllowlist.FIX)) {
            return Check.failed(name, why.reason().replace(IpAllowlist.FIX, "").strip(), IpAllowlist.FIX);
        }
        return Check.failed(
                name,
                why.reason(),
                why.needsCredentials()
                        ? "Check that the app is installed, and give its current credentials with 'bookonce shop rotate' or by a link from 'bookonce shop invite'."
                        : "Check adminUrl, the shop's billing and Shopify's status page, then check again.");
    }

    /** Access to customers' data is no scope, so only reading an order shows which parts are denied. */
    private Check order() {
        OrderAnswer latest = Lists.last(OrderListing.byChange(api)
                        .next(Bookmark.at(api.now().minus(RECENT_ORDERS)))
                        .orders())
                .map(listed -> OrderReader.read(api, new ShopApi.Wanted(listed.id(), null)))
                .orElse(null);
        return latest instanceof OrderAnswer.Found found
                ? denials((OrderSnapshot) found.order())
                : Check.passed("order", "The shop has no recent order, so what Shopify shows of one was not checked.");
    }

    /** Orders are booked without payouts, so their absence is reported, and is no failure. */
    private Check payouts() {
        String none = "No payout, fee or chargeback is booked, since ";
        try {
            PayoutSource.Payouts found = new ShopifyPayments(api).all(api.now());
            String why = found.lacking() == null
                    ? "the shop does not use Shopify Payments."
                    : "the app lacks " + found.lacking() + ".";
            return Check.passed("payouts", found.inUse() ? "Shopify shows them." : none + why);
        } catch (ShopTrouble trouble) {
            return Check.failed(
                    "payouts",
                    trouble.reasonIf(NotNow.Cause.FORBIDDEN),
                    "Approve the app's access to Shopify Payments in the shop.");
        }
    }

    private Check name(Installation installation) {
        return installation
                .nameProblem(settings.domain())
                .map(problem -> Check.failed(
                        "name",
                        problem,
                        "Remove the shop, and add it as " + installation.domain()
                                + " with the time of the removal as bookFrom, so that nothing is booked twice."))
                .orElse(Check.passed("name", "It is the one that the shop's webhooks carry."));
    }

    private static Check version(Installation installation) {
        return installation
                .versionProblem()
                .map(problem -> Check.failed("version", problem, "Deploy a later BookOnce."))
                .orElse(Check.passed("version", "Shopify answers as " + installation.apiVersion() + ", as asked."));
    }

    private static Check denials(OrderSnapshot order) {
        String denied = order.hidden().stream()
                .sorted()
                .map(part -> Json.name(part).replace('_', ' '))
                .collect(joining(", "));
        return Check.passed(
                "order",
                denied.isEmpty()
                        ? "Shopify shows all of " + order.name() + "."
                        : "Shopify denies the app these parts of " + order.name() + ": " + denied
                                + ". Orders are booked without them. For customers' data, request level 2 of protected customer data.");
    }

    private Check scopes(Installation installation, Instant bookFrom) {
        var missing = new ArrayList<>(installation.missingScopes());
        // The orders that it books will pass the age of 60 days in time; that matters once the first of them has.
        if (!Installation.seesOrdersOf(installation.scopes(), bookFrom, api.now())) {
            missing.add(Installation.ALL_ORDERS);
        }
        if (!missing.isEmpty()) {
            return Check.failed(
                    "scopes",
                    "The app lacks " + String.join(", ", missing) + ".",
                    "Add them to the app, release it, and approve them in the shop.");
        }
        Stream<String> old = installation.scopes().contains(Installation.ALL_ORDERS)
                ? Stream.empty()
                : Stream.of("Without read_all_orders, orders older than 60 days cannot be read.");
        String lacking = Stream.concat(
                        old,
                        Stream.of(OptionalPart.values())
                                .filter(part -> !part.isGrantedBy(installation.scopes()))
                                .map(OptionalPart::costOfLacking))
                .collect(joining(" "));
        return Check.passed(
                "scopes", lacking.isEmpty() ? "All are granted." : "All that are needed are granted. " + lacking);
    }

    private Check subscriptions(URI webhookUrl) {
        if (!settings.manageSubscriptions()) {
            return Check.passed("subscriptions", "They are left to the app, and Shopify does not list those.");
        }
        List<Topic> missing = new Subscriptions(api, settings, webhookUrl).missing();
        return missing.isEmpty()
                ? Check.passed("subscriptions", "All " + Topic.subscribed().size() + " are in place.")
                : Check.failed(
                        "subscriptions",
                        "Missing: " + missing.stream().map(Topic::header).collect(joining(", ")) + ".",
                        "The next sweep makes them again. If they stay missing, 'bookonce status' has Shopify's reason.");
    }
}
