package dev.bookonce.store;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.store.row.Registration;
import dev.bookonce.store.row.Terms;
import java.time.Instant;
import java.util.List;

/** A shop that is connected: its settings, and what is registered of it. */
public record Shop(ShopSettings settings, Registration registration) {

    public String domain() {
        return settings.domain();
    }

    public Layout rows() {
        return new Layout(domain());
    }

    public Instant bookFrom() {
        Instant set = requireNonNullElse(settings.bookFrom(), registration.addedAt());
        Instant backfilled = registration.backfilledFrom();
        return backfilled != null && backfilled.isBefore(set) ? backfilled : set;
    }

    /** How far a request to erase goes. */
    public Erasure erasure() {
        return settings.eraseBuyer() ? Erasure.DETAILS_AND_BUYER : Erasure.DETAILS;
    }

    public Policy policy() {
        return policyFrom(bookFrom());
    }

    /** Before the shop was added, its first trigger is taken to have been in force. */
    public Policy policyFrom(Instant cutOver) {
        Terms atCutOver = history().stream()
                .reduce((earlier, later) -> later.since().isAfter(cutOver) ? earlier : later)
                .orElseThrow();
        return new Policy(settings.invoiceOn(), cutOver, atCutOver.invoiceOn());
    }

    /** The terms that it has had, oldest first; never empty. */
    public List<Terms> history() {
        return registration.history().isEmpty()
                ? List.of(Terms.of(settings, registration.addedAt()))
                : registration.history();
    }
}
