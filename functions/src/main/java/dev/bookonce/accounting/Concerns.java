package dev.bookonce.accounting;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.joined;
import static dev.bookonce.support.Words.label;

import dev.bookonce.contract.api.AuditReport;
import dev.bookonce.contract.api.Concern;
import dev.bookonce.contract.api.ConnectionView;
import dev.bookonce.contract.api.DeadLetterCount;
import dev.bookonce.contract.api.DestinationView;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What needs a person. */
public final class Concerns {
    private static final int DAYS_UNINVOICED = 14;

    private Concerns() {}

    public static DeadLetterCount ofDeadLetters(long count) {
        return new DeadLetterCount(
                count,
                count == 0
                        ? List.of()
                        : List.of(
                                new Concern("BookOnce itself failed on " + count(count, "message") + ".", "redrive")));
    }

    static long overdue(List<LocalDate> uninvoicedSince, LocalDate today) {
        return uninvoicedSince.stream()
                .filter(day -> !day.plusDays(DAYS_UNINVOICED).isAfter(today))
                .count();
    }

    static List<Concern> of(
            ConnectionView connection,
            int held,
            int payoutsHeld,
            long overdue,
            Optional<AuditReport> audit,
            List<DestinationView> destinations) {
        var concerns = new ArrayList<Concern>();
        if (connection.problem() != null || connection.state().isBroken()) {
            concerns.add(new Concern(
                    joined(" ", "Shopify: " + label(connection.state()) + ".", connection.problem()), "shop check"));
        }
        if (held > 0) {
            concerns.add(new Concern(count(held, "order") + " held.", "held"));
        }
        if (payoutsHeld > 0) {
            concerns.add(new Concern(count(payoutsHeld, "payout") + " held.", "payout list --outstanding"));
        }
        if (overdue > 0) {
            concerns.add(new Concern(
                    count(overdue, "order") + " uninvoiced for " + DAYS_UNINVOICED + " days or more.", "uninvoiced"));
        }
        audit.filter(last -> last.faults() > 0)
                .ifPresent(last -> concerns.add(
                        new Concern("The last audit found " + count(last.faults(), "fault") + ".", "audit")));
        audit.filter(last -> last.unchecked() > 0)
                .ifPresent(last -> concerns.add(
                        new Concern("The last audit could not check " + last.uncheckedInWords() + ".", "audit")));
        destinations.stream()
                .filter(destination -> destination.reason() != null)
                .forEach(destination -> concerns.add(new Concern(
                        "Destination " + destination.name() + " is " + label(destination.state()) + ". "
                                + destination.troubleInWords(),
                        "destination list")));
        return concerns;
    }
}
