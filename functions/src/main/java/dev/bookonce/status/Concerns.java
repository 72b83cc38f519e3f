package dev.bookonce.status;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.joined;
import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.time;

import dev.bookonce.contract.api.AuditReport;
import dev.bookonce.contract.api.Concern;
import dev.bookonce.contract.api.Concern.Kind;
import dev.bookonce.contract.api.ConnectionView;
import dev.bookonce.contract.api.DeadLetterCount;
import dev.bookonce.contract.api.DestinationView;
import dev.bookonce.contract.settings.Platform;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What needs a person. The command and every page of the console show this one list. */
public final class Concerns {
    private static final int DAYS_UNINVOICED = 14;

    private final List<Concern> found = new ArrayList<>();

    Concerns() {}

    public static DeadLetterCount ofDeadLetters(long count) {
        return new DeadLetterCount(
                count,
                new Concerns()
                        .note(
                                count > 0,
                                Kind.DEAD_LETTERS,
                                "BookOnce itself failed on " + count(count, "message") + ".",
                                "redrive")
                        .all());
    }

    List<Concern> all() {
        return found;
    }

    /** @param lateSince when the last sweep ended, if the next is long overdue */
    Concerns ofTheConnection(Platform platform, ConnectionView connection, @Nullable Instant lateSince, long refused) {
        boolean broken = connection.state().isBroken();
        return note(
                        broken || connection.problem() != null,
                        Kind.CONNECTION,
                        joined(" ", platform + ": " + label(connection.state()) + ".", connection.problem()),
                        "shop check")
                .note(
                        !broken && lateSince != null,
                        Kind.SWEEP,
                        "No sweep has finished since " + time(lateSince)
                                + " UTC, so a lost webhook would go unnoticed.",
                        "shop check")
                .note(
                        refused > 0,
                        Kind.SIGNATURES,
                        count(refused, "webhook")
                                + " refused in the last 24 hours for a wrong signature. If the shop has a new secret, add it.",
                        "shop rotate webhookSecret");
    }

    Concerns ofTheSeries(Optional<String> clash) {
        return note(clash.isPresent(), Kind.SERIES, clash.orElse(""), "shop check");
    }

    Concerns ofTheBooks(int held, int payoutsHeld, List<LocalDate> uninvoicedSince, LocalDate today) {
        long overdue = uninvoicedSince.stream()
                .filter(day -> !day.plusDays(DAYS_UNINVOICED).isAfter(today))
                .count();
        return note(held > 0, Kind.HELD, count(held, "order") + " held.", "held")
                .note(
                        payoutsHeld > 0,
                        Kind.PAYOUTS,
                        count(payoutsHeld, "payout") + " held.",
                        "payout list --outstanding")
                .note(
                        overdue > 0,
                        Kind.UNINVOICED,
                        count(overdue, "order") + " uninvoiced for " + DAYS_UNINVOICED + " days or more.",
                        "uninvoiced");
    }

    Concerns ofTheAudit(Optional<AuditReport> audit) {
        audit.ifPresent(last -> note(
                        last.faults() > 0,
                        Kind.AUDIT,
                        "The last audit found " + count(last.faults(), "fault") + ".",
                        "audit")
                .note(
                        last.unchecked() > 0,
                        Kind.AUDIT,
                        "The last audit could not check " + last.uncheckedInWords() + ".",
                        "audit"));
        return this;
    }

    Concerns ofDestinations(List<DestinationView> destinations) {
        destinations.forEach(destination -> note(
                destination.reason() != null,
                Kind.DESTINATION,
                "Destination " + destination.name() + " is " + label(destination.state()) + ". "
                        + destination.troubleInWords(),
                "destination list"));
        return this;
    }

    private Concerns note(boolean applies, Kind kind, String problem, String command) {
        if (applies) {
            found.add(new Concern(kind, problem, command));
        }
        return this;
    }
}
