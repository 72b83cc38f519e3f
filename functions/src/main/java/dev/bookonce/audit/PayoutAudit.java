package dev.bookonce.audit;

import static dev.bookonce.support.Amounts.sum;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.Finding;
import dev.bookonce.contract.api.Finding.Kind;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Feeds;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.payouts.OpenPayment;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.payouts.PayoutRepository.Known;
import dev.bookonce.payouts.PayoutStanding;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.PayoutSource;
import dev.bookonce.storefront.PayoutSource.Listed;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Lists;
import dev.bookonce.support.Words;
import dev.bookonce.table.Table;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Sets each payout since {@code bookFrom} beside what the feed has of it. There is at most one a day, so all are checked each time. */
record PayoutAudit(Table table, Feeds feeds, JobStep step) {
    /** A payout is listed before it is paid, and nothing tells since when it has been. */
    private static final Duration GRACE = Duration.ofDays(10);

    private static final int MOST_NAMED = 10;

    /** Of new entries: those that name a payout and are not its own, and the payouts that did not match. */
    List<Finding> ofEntries(List<FeedEntry> entries) {
        List<FeedEntry> ofPayouts =
                entries.stream().filter(entry -> entry.type().isOfAPayout()).toList();
        Map<String, Known> known =
                booked().findAll(ofPayouts.stream().map(PayoutAudit::idOf).toList());
        var findings = new ArrayList<Finding>();
        for (FeedEntry entry : ofPayouts) {
            Known payout = known.get(idOf(entry));
            if (payout == null || !payout.entries().contains(entry.seq())) {
                findings.add(new Finding(
                        Kind.BOOKED_TWICE,
                        null,
                        null,
                        entry.seq(),
                        "Entry " + entry.seq() + " names payout " + idOf(entry)
                                + ", and is not among those that it booked."));
            } else if (payout.unmatched() > 0 && entry.type() == EntryType.PAYOUT) {
                findings.add(new Finding(
                        Kind.NOTE,
                        null,
                        null,
                        entry.seq(),
                        "Payout " + idOf(entry) + " has " + Words.count(payout.unmatched(), "transaction")
                                + " with no payment in the books."));
            }
        }
        return findings;
    }

    ShopAnswer<List<Finding>> againstTheShop() {
        Instant listedAt = step.now();
        return step.api()
                .payouts()
                .list(step.shop().bookFrom())
                .match(
                        found -> ShopAnswer.of(findings(found, listedAt)),
                        why -> why.cause() == NotNow.Cause.FORBIDDEN
                                ? ShopAnswer.of(List.of(unread(why.reason())))
                                : ShopAnswer.withheld(why));
    }

    private List<Finding> findings(PayoutSource.Payouts found, Instant listedAt) {
        if (found.lacking() != null) {
            return booked().hasAny() ? List.of(unread("The app lacks " + found.lacking() + ".")) : List.of();
        }
        return Lists.joined(check(found.payouts(), listedAt), ofOpenPayments());
    }

    private PayoutRepository booked() {
        return new PayoutRepository(table, feeds, step.domain());
    }

    /** One for each day, since a second account with the platform's payment service would give hundreds. */
    private List<Finding> ofOpenPayments() {
        return new PayoutStanding(table, feeds, step.domain())
                .unknownToThePlatform().stream()
                        .collect(groupingBy(OpenPayment::date, TreeMap::new, Collectors.toList()))
                        .entrySet()
                        .stream()
                        .map(day -> new Finding(
                                Kind.PAYOUT_DIFFERS,
                                null,
                                null,
                                null,
                                "Open for over a week, in no payout that was read, and not waiting at "
                                        + step.platform() + " Payments: "
                                        + Words.count(day.getValue().size(), "payment") + " of " + day.getKey()
                                        + ", of order "
                                        + day.getValue().stream()
                                                .map(OpenPayment::orderName)
                                                .distinct()
                                                .limit(MOST_NAMED)
                                                .collect(joining(", "))
                                        + (day.getValue().size() > MOST_NAMED ? " and others." : ".")))
                        .toList();
    }

    private List<Finding> check(List<Listed> listed, Instant listedAt) {
        Map<String, Known> known =
                booked().findAll(listed.stream().map(Listed::id).toList());
        Map<String, List<FeedEntry>> entries = feeds
                .of(step.domain())
                .at(known.values().stream()
                        .flatMap(payout -> payout.entries().stream())
                        .toList())
                .stream()
                .collect(groupingBy(PayoutAudit::idOf));
        return listed.stream()
                // The books can be newer than the listing.
                .filter(payout -> entries.getOrDefault(payout.id(), List.of()).stream()
                        .allMatch(entry -> !entry.at().isAfter(listedAt)))
                .flatMap(payout ->
                        check(payout, known.get(payout.id()), entries.getOrDefault(payout.id(), List.of())).stream())
                .toList();
    }

    private Optional<Finding> check(Listed payout, @Nullable Known known, List<FeedEntry> entries) {
        String name = "Payout " + payout.id() + " of " + payout.date();
        boolean paid = payout.status() == PayoutSource.Status.PAID;
        var booked = new Money(
                sum(entries.stream()
                        .map(entry -> entry.type() == EntryType.PAYOUT
                                ? amount(entry.data())
                                : amount(entry.data()).negate())),
                payout.net().currency());
        Money wanted = paid ? payout.net() : Money.ZERO;
        if (entries.stream()
                .anyMatch(entry -> sum(entry.data().path("lines").valueStream().map(PayoutAudit::amount))
                                .compareTo(amount(entry.data()))
                        != 0)) {
            return finding(Kind.PAYOUT_DIFFERS, name + " has lines that do not add up to it.");
        }
        if (Money.same(booked, wanted)
                && (known == null || known.status() != PayoutView.Status.HELD)
                && (known == null || !paid || !known.status().isOutstanding())) {
            return Optional.empty();
        }
        String difference = name + " is booked as " + booked.namedIn(booked.currency()) + ", and " + step.platform()
                + " has paid " + wanted.namedIn(booked.currency()) + ".";
        boolean young = payout.issuedAt().plus(GRACE).isAfter(step.now());
        if (known == null) {
            return finding(
                    young ? Kind.NOTE : Kind.PAYOUT_DIFFERS,
                    young ? name + " has yet to be read, and was not checked." : difference);
        }
        if (!known.status().isOutstanding() && !known.leftToAPerson()) {
            // The jobs list only the last month's payouts, so this is how they learn of a later change.
            booked().listAgainFrom(payout.date());
            boolean turned = paid
                    ? known.status() != PayoutView.Status.BOOKED
                    : payout.status().hasFailed() && known.status() == PayoutView.Status.BOOKED;
            return turned && (known.reason() == null || known.status() != PayoutView.Status.REVERSED)
                    ? finding(
                            Kind.NOTE,
                            name
                                    + (paid
                                            ? " has been paid after all, and has yet to be booked."
                                            : " has failed, and has yet to be reversed."))
                    : finding(Kind.PAYOUT_DIFFERS, difference);
        }
        return switch (known.status()) {
            case WAITING -> finding(Kind.NOTE, name + " is waiting, and was not checked. " + known.reason());
            case HELD -> finding(Kind.PAYOUT_DIFFERS, difference + " It is held: " + known.reason());
            default -> finding(Kind.NOTE, difference + " " + known.reason());
        };
    }

    /** A fault, since new payouts are not being booked either. */
    private static Finding unread(String why) {
        return new Finding(Kind.PAYOUT_DIFFERS, null, null, null, "The payouts could not be read. " + why);
    }

    private static Optional<Finding> finding(Kind kind, String cause) {
        return Optional.of(new Finding(kind, null, null, null, cause));
    }

    private static String idOf(FeedEntry entry) {
        return entry.data().path("payoutId").asString();
    }

    private static BigDecimal amount(JsonNode owner) {
        return new BigDecimal(owner.path("amount").asString());
    }
}
