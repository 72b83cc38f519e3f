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
        String problem = "BookOnce itself failed on " + count(count, "message") + ".";
        Concerns concerns = new Concerns().note(count > 0, Kind.DEAD_LETTERS, problem, "redrive");
        return new DeadLetterCount(count, concerns.all());
    }

    List<Concern> all() {
        return found;
    }

    /** @param lateSince when the last sweep ended, if the next is long overdue */
    Concerns ofTheConnection(Platform platform, ConnectionView connection, @Nullable Instant lateSince, long refused) {
        boolean broken = connection.state().isBroken();
        String state = joined(" ", platform + ": " + label(connection.state()) + ".", connection.problem());
        String late = "No sweep has finished since " + time(lateSince) + " UTC, so "
                + (platform.sendsWebhooks() ? "a lost webhook would go unnoticed." : "nothing new is being booked.");
        String refusals = count(refused, "webhook")
                + " refused in the last 24 hours for a wrong signature. If the shop has a new secret, add it.";
        return note(broken || connection.problem() != null, Kind.CONNECTION, state, "shop check")
                .note(!broken && lateSince != null, Kind.SWEEP, late, "shop check")
                .note(refused > 0, Kind.SIGNATURES, refusals, "shop rotate webhookSecret");
    }

    Concerns ofTheSeries(Optional<String> clash) {
        return note(clash.isPresent(), Kind.SERIES, clash.orElse(""), "shop check");
    }

    Concerns ofTheBooks(int held, int payoutsHeld, List<LocalDate> uninvoicedSince, LocalDate today) {
        long overdue = uninvoicedSince.stream()
                .filter(day -> !day.plusDays(DAYS_UNINVOICED).isAfter(today))
                .count();
        String uninvoiced = count(overdue, "order") + " uninvoiced for " + DAYS_UNINVOICED + " days or more.";
        note(held > 0, Kind.HELD, count(held, "order") + " held.", "held");
        note(payoutsHeld > 0, Kind.PAYOUTS, count(payoutsHeld, "payout") + " held.", "payout list --outstanding");
        return note(overdue > 0, Kind.UNINVOICED, uninvoiced, "uninvoiced");
    }

    Concerns ofTheAudit(Optional<AuditReport> audit) {
        audit.ifPresent(last -> {
            note(last.faults() > 0, Kind.AUDIT, "The last audit found " + count(last.faults(), "fault") + ".", "audit");
            String unchecked = "The last audit could not check " + last.uncheckedInWords() + ".";
            note(last.unchecked() > 0, Kind.AUDIT, unchecked, "audit");
        });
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
