package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.PaymentsAccount.Movement;
import dev.bookonce.practice.state.PaymentsAccount.Payout;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Judges one shop's payouts, its journal and its closed periods. */
public final class Months {
    private static final String CLEARING = "assets:clearing:shopify_payments";

    private final PracticeShop shop;
    private final Map<String, JsonNode> recorded = new TreeMap<>();
    private final Map<String, Instant> recordedAt = new HashMap<>();
    private final Set<String> reversed = new TreeSet<>();
    private final Set<String> payments = new HashSet<>();
    private LocalDate closedThrough = LocalDate.MIN;

    Months(PracticeShop shop) {
        this.shop = shop;
    }

    synchronized void add(JsonNode entry) {
        JsonNode data = entry.path("data");
        switch (entry.path("type").asString()) {
            case "period.closed", "period.reopened" ->
                closedThrough = LocalDate.parse(data.path("closedThrough").asString());
            case "document.updated" -> {}
            case "payout.recorded" -> {
                record(data);
                recordedAt.put(
                        data.path("payoutId").asString(),
                        Instant.parse(entry.path("at").asString()));
            }
            case "payout.reversed" -> reverse(data);
            default -> {
                checkDate(data);
                data.path("transactionId").stringValueOpt().ifPresent(payments::add);
            }
        }
    }

    synchronized boolean hadPayout(String id, Instant time) {
        return recordedAt.getOrDefault(id, Instant.MAX).isBefore(time);
    }

    synchronized void checkAtRest() {
        requireEqual(
                Kind.BOOKS_DIFFER,
                "The payouts that stand",
                shop.payments().payouts().stream()
                        .filter(payout -> payout.status() == Status.PAID)
                        .map(Payout::id)
                        .toList(),
                recorded.keySet().stream().filter(id -> !reversed.contains(id)).toList());
    }

    /** @param journal like {@code report}, of all time, and read at rest */
    public synchronized void checkJournal(List<JsonNode> journal, JsonNode report) {
        var balances = new TreeMap<String, BigDecimal>();
        for (JsonNode entry : journal) {
            entry.path("postings")
                    .forEach(posting -> balances.merge(
                            posting.path("account").asString(), Fields.amount(posting, "amount"), BigDecimal::add));
            requireEqual(
                    Kind.UNBALANCED,
                    "The sum of " + entry,
                    BigDecimal.ZERO,
                    sum(entry.path("postings").valueStream().map(posting -> Fields.amount(posting, "amount"))));
        }
        report.path("trialBalance")
                .forEach(row -> requireEqual(
                        Kind.UNBALANCED,
                        "The report's " + row.path("account"),
                        balances.get(row.path("account").asString()),
                        Fields.amount(row, "closing")));
        report.path("checks")
                .forEach(check -> requireEqual(
                        Kind.UNBALANCED,
                        "Whether " + check + " agrees",
                        true,
                        check.path("agrees").asBoolean()));
        // The books rightly lack what came before the cut-over, and what a deleted order took with it.
        BigDecimal lacking = sum(shop.payments().payments().stream()
                .filter(moved -> !payments.contains(moved.source()))
                .map(Movement::amount));
        requireEqual(
                Kind.BOOKS_DIFFER,
                "The clearing account",
                shop.payments().notPaidOut().subtract(lacking),
                balances.getOrDefault(CLEARING, BigDecimal.ZERO));
    }

    private void record(JsonNode data) {
        String id = data.path("payoutId").asString();
        if (recorded.put(id, data) != null) {
            throw new Violation(Kind.BOOKED_TWICE, "Payout " + id + " is booked twice.");
        }
        checkPayout(data);
        if (payout(id).status() == Status.SCHEDULED) {
            throw new Violation(Kind.INVENTED, "Payout " + id + " is booked before it is paid.");
        }
    }

    private void reverse(JsonNode data) {
        String id = data.path("payoutId").asString();
        if (!reversed.add(id)) {
            throw new Violation(Kind.BOOKED_TWICE, "Payout " + id + " is reversed twice.");
        }
        checkPayout(data);
        requireEqual(
                Kind.INVENTED,
                "Whether payout " + id + " was booked and has failed",
                true,
                recorded.containsKey(id) && payout(id).status() == Status.FAILED);
    }

    private void checkPayout(JsonNode data) {
        Payout payout = payout(data.path("payoutId").asString());
        requireEqual(Kind.INVENTED, "Payout " + payout.id(), payout.net(), Fields.amount(data, "amount"));
        requireEqual(
                Kind.INVENTED,
                "The lines of payout " + payout.id(),
                payout.net(),
                sum(data.path("lines").valueStream().map(line -> Fields.amount(line, "amount"))));
        checkDate(data);
        data.path("lines").forEach(this::checkDate);
    }

    private void checkDate(JsonNode data) {
        LocalDate happenedOn = Fields.date(data);
        requireEqual(
                happenedOn.isAfter(closedThrough) ? Kind.MISDATED : Kind.CLOSED_PERIOD_CHANGED,
                "The date of what happened on " + happenedOn,
                Collections.max(List.of(happenedOn, closedThrough.plusDays(1))).toString(),
                data.path("date").asString());
    }

    private Payout payout(String id) {
        return shop.payments().payouts().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Violation(Kind.INVENTED, "There is no payout " + id + "."));
    }

    private static BigDecimal sum(Stream<BigDecimal> amounts) {
        return amounts.reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
