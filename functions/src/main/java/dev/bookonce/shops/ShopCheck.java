package dev.bookonce.shops;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.CheckReport.Check;
import dev.bookonce.contract.json.Json;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.tax.WhoseTax;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.AdminApi;
import dev.bookonce.storefront.shopify.admin.Bookmark;
import dev.bookonce.storefront.shopify.admin.Installation;
import dev.bookonce.storefront.shopify.admin.OptionalPart;
import dev.bookonce.storefront.shopify.admin.OrderListing;
import dev.bookonce.storefront.shopify.admin.OrderReader;
import dev.bookonce.storefront.shopify.admin.Shopify;
import dev.bookonce.storefront.shopify.admin.ShopifyPayments;
import dev.bookonce.storefront.shopify.admin.Subscriptions;
import dev.bookonce.storefront.shopify.webhook.Topic;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Words;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tries a shop's connection now, and names the fix for whatever fails. It changes nothing. */
public record ShopCheck(Shopify shopify, SellersSeries series, URI webhookUrl, Duration sweepEvery, Clock clock) {
    private static final Duration TIME_FOR_SHOPIFY = Duration.ofSeconds(15);
    private static final Duration RECENT_ORDERS = Duration.ofDays(30);
    private static final int SWEEPS_MISSED = 4;

    /** @param heldForOss how many orders are held until {@code seller.oss} is set */
    public CheckReport run(Shop shop, Optional<Instant> lastSweep, long heldForOss) {
        AdminApi api = shopify.live(shop.settings(), clock.instant().plus(TIME_FOR_SHOPIFY));
        var checks = new ArrayList<Check>();
        String trying = "token";
        try {
            Installation installation = Installation.read(api);
            checks.add(Check.passed("token", "Shopify accepts it."));
            checks.add(scopes(installation, shop, clock.instant()));
            checks.add(name(installation, shop));
            checks.add(version(installation));
            OssAdvice.whatWouldBeHeld(shop.settings().seller(), installation.country(), LocalDate.now(clock))
                    .ifPresent(held -> checks.add(oss(held, heldForOss)));
            trying = "subscriptions";
            checks.add(subscriptions(api, shop));
            trying = "order";
            checks.add(order(api, clock.instant()));
            trying = "payouts";
            checks.add(payouts(new ShopifyPayments(api), clock.instant()));
        } catch (ShopifyTrouble trouble) {
            String fix = trouble.needsCredentials()
                    ? "Check that the app is installed, and give its current credentials with 'bookonce shop rotate'."
                    : "Check adminUrl, the shop's billing and Shopify's status page, then check again.";
            checks.add(Check.failed(trying, trouble.reason(), fix));
        }
        checks.add(sweep(shop, lastSweep));
        series.clash(shop.domain())
                .ifPresent(
                        clash -> checks.add(
                                Check.failed(
                                        "series",
                                        clash,
                                        "Give one of the two other prefixes, in invoiceSeries and creditNoteSeries, with 'bookonce shop change'. Documents already issued keep their numbers.")));
        return new CheckReport(checks.stream().allMatch(Check::ok), checks);
    }

    private static Check name(Installation installation, Shop shop) {
        return installation
                .nameProblem(shop.domain())
                .map(problem -> Check.failed(
                        "name",
                        problem,
                        "Remove the shop, and add it as " + installation.domain()
                                + " with the time of the removal as bookFrom, so that nothing is booked twice."))
                .orElse(Check.passed("name", "It is the one that the shop's webhooks carry."));
    }

    /** A shop that sells only at home need never answer, so it fails only once an order is held. */
    private static Check oss(String wouldBeHeld, long held) {
        return held == 0
                ? Check.passed("oss", wouldBeHeld + " " + WhoseTax.QUESTION)
                : Check.failed(
                        "oss", wouldBeHeld + " Held so far: " + Words.count(held, "order") + ".", WhoseTax.QUESTION);
    }

    private static Check version(Installation installation) {
        return installation
                .versionProblem()
                .map(problem -> Check.failed("version", problem, "Deploy a later BookOnce."))
                .orElse(Check.passed("version", "Shopify answers as " + installation.apiVersion() + ", as asked."));
    }

    /** Access to customers' data is no scope, and only reading an order shows what of it is denied. */
    private static Check order(AdminApi api, Instant now) {
        return OrderListing.byChange(api).next(Bookmark.at(now.minus(RECENT_ORDERS))).orders().stream()
                .reduce((earlier, later) -> later)
                .flatMap(summary -> OrderReader.read(api, summary.id()))
                .map(fetched -> denials(fetched.order()))
                .orElse(Check.passed(
                        "order", "The shop has no recent order, so what Shopify shows of one was not checked."));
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

    /** Orders are booked without payouts, so a lack of them is said, and is no failure. */
    private static Check payouts(ShopifyPayments payments, Instant now) {
        String none = "No payout, fee or chargeback is booked, since ";
        if (!payments.missingScopes().isEmpty()) {
            return Check.passed(
                    "payouts", none + "the app lacks " + String.join(" and ", payments.missingScopes()) + ".");
        }
        try {
            return Check.passed(
                    "payouts",
                    payments.payouts(now).isPresent()
                            ? "Shopify shows them."
                            : none + "the shop does not use Shopify Payments.");
        } catch (ShopifyTrouble trouble) {
            if (trouble.kind() != ShopifyTrouble.Kind.SCOPE_MISSING) {
                throw trouble;
            }
            return Check.failed(
                    "payouts", trouble.reason(), "Approve the app's access to Shopify Payments in the shop.");
        }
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

    private Check subscriptions(AdminApi api, Shop shop) {
        if (!shop.settings().manageSubscriptions()) {
            return Check.passed("subscriptions", "They are left to the app, and Shopify does not list those.");
        }
        List<Topic> missing = new Subscriptions(api, shop.settings(), webhookUrl).missing();
        return missing.isEmpty()
                ? Check.passed("subscriptions", "All " + Topic.subscribed().size() + " are in place.")
                : Check.failed(
                        "subscriptions",
                        "Missing: " + missing.stream().map(Topic::header).collect(joining(", ")) + ".",
                        "The next sweep makes them again. If they stay missing, 'bookonce status' has Shopify's reason.");
    }

    /** Whether several sweeps should have finished since that one. */
    public static boolean isOverdue(Instant lastSweep, Duration sweepEvery, Instant now) {
        return !lastSweep
                .plus(Bounds.max(sweepEvery.multipliedBy(SWEEPS_MISSED), Duration.ofMinutes(1)))
                .isAfter(now);
    }

    private Check sweep(Shop shop, Optional<Instant> last) {
        String finding = last.map(at -> "The last finished at " + at.truncatedTo(ChronoUnit.SECONDS) + ".")
                .orElse("None has finished yet.");
        return !isOverdue(last.orElse(shop.registration.addedAt()), sweepEvery, clock.instant())
                ? Check.passed("sweep", finding)
                : Check.failed(
                        "sweep",
                        finding,
                        "Mend any failure above. Otherwise look for reconcile.failed in the reconcile function's log.");
    }
}
