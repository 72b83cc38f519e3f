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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Compares each payout since {@code bookFrom} with the feed. There is at most one a day, so all are checked each time. */
record PayoutAudit(Table table, Feeds feeds, JobStep step) {
    /** How long an unread payout is only a note. A payout is listed before it is paid, and the time of payment is not given. */
    private static final Duration GRACE = Duration.ofDays(10);

    private static final int MOST_NAMED = 10;

    /** Reports the new entries that their payout does not list, and the payouts that have unmatched transactions. */
    List<Finding> ofEntries(List<FeedEntry> entries) {
        List<FeedEntry> ofPayouts =
                entries.stream().filter(entry -> entry.type().isOfAPayout()).toList();
        Map<String, Known> known =
                booked().findAll(ofPayouts.stream().map(PayoutAudit::idOf).toList());
        var findings = new ArrayList<Finding>();
        for (FeedEntry entry : ofPayouts) {
            String id = idOf(entry);
            long seq = entry.seq();
            Known payout = known.get(id);
            if (payout == null || !payout.entries().contains(seq)) {
                String cause = "Entry " + seq + " names payout " + id + ", and is not among those that it booked.";
                findings.add(new Finding(Kind.BOOKED_TWICE, null, null, seq, cause));
            } else if (payout.unmatched() > 0 && entry.type() == EntryType.PAYOUT) {
                String cause = "Payout " + id + " has " + Words.count(payout.unmatched(), "transaction")
                        + " with no payment in the books.";
                findings.add(new Finding(Kind.NOTE, null, null, seq, cause));
            }
        }
        return findings;
    }

    ShopAnswer<List<Finding>> againstTheShop() {
        Instant listedAt = step.now();
        var listed = step.api().payouts().list(step.shop().bookFrom());
        return listed.match(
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

    /** One finding for each day, since a second account with the payment service would otherwise give hundreds. */
    private List<Finding> ofOpenPayments() {
        List<OpenPayment> unknown = new PayoutStanding(table, feeds, step.domain()).unknownToThePlatform();
        var findings = new ArrayList<Finding>();
        unknown.stream()
                .collect(groupingBy(OpenPayment::date, TreeMap::new, Collectors.toList()))
                .forEach((day, payments) -> {
                    Stream<String> named = payments.stream()
                            .map(OpenPayment::orderName)
                            .distinct()
                            .limit(MOST_NAMED);
                    findings.add(fault("Open for over a week, in no payout that was read, and not waiting at "
                            + step.platform() + " Payments: " + Words.count(payments.size(), "payment") + " of " + day
                            + ", of order " + named.collect(joining(", "))
                            + (payments.size() > MOST_NAMED ? " and others." : ".")));
                });
        return findings;
    }

    private List<Finding> check(List<Listed> listed, Instant listedAt) {
        Map<String, Known> known =
                booked().findAll(listed.stream().map(Listed::id).toList());
        List<Long> seqs = known.values().stream()
                .flatMap(payout -> payout.entries().stream())
                .toList();
        Map<String, List<FeedEntry>> entries =
                feeds.of(step.domain()).at(seqs).stream().collect(groupingBy(PayoutAudit::idOf));
        var findings = new ArrayList<Finding>();
        for (Listed payout : listed) {
            List<FeedEntry> own = entries.getOrDefault(payout.id(), List.of());
            // The books can be newer than the listing.
            if (own.stream().noneMatch(entry -> entry.at().isAfter(listedAt))) {
                check(payout, known.get(payout.id()), own).ifPresent(findings::add);
            }
        }
        return findings;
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
            return Optional.of(fault(name + " has lines that do not add up to it."));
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
            return young ? note(name + " has yet to be read, and was not checked.") : Optional.of(fault(difference));
        }
        if (!known.status().isOutstanding() && !known.leftToAPerson()) {
            // The jobs list only the last month's payouts, so this is how they learn of a later change.
            booked().listAgainFrom(payout.date());
            boolean turned = paid
                    ? known.status() != PayoutView.Status.BOOKED
                    : payout.status().hasFailed() && known.status() == PayoutView.Status.BOOKED;
            String change = paid
                    ? " has been paid after all, and has yet to be booked."
                    : " has failed, and has yet to be reversed.";
            return turned && (known.reason() == null || known.status() != PayoutView.Status.REVERSED)
                    ? note(name + change)
                    : Optional.of(fault(difference));
        }
        return switch (known.status()) {
            case WAITING -> note(name + " is waiting, and was not checked. " + known.reason());
            case HELD -> Optional.of(fault(difference + " It is held: " + known.reason()));
            default -> note(difference + " " + known.reason());
        };
    }

    /** Unreadable payouts are a fault, since new payouts are not being booked either. */
    private static Finding unread(String why) {
        return fault("The payouts could not be read. " + why);
    }

    private static Finding fault(String cause) {
        return new Finding(Kind.PAYOUT_DIFFERS, null, null, null, cause);
    }

    private static Optional<Finding> note(String cause) {
        return Optional.of(new Finding(Kind.NOTE, null, null, null, cause));
    }

    private static String idOf(FeedEntry entry) {
        return entry.data().path("payoutId").asString();
    }

    private static BigDecimal amount(JsonNode owner) {
        return new BigDecimal(owner.path("amount").asString());
    }
}
