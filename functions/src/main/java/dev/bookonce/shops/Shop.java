package dev.bookonce.shops;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.contract.settings.Series;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.Policy;
import java.time.Instant;
import java.util.List;

/** A shop that is connected: its settings, and what is registered of it. */
public final class Shop {
    private final ShopSettings settings;
    final Registration registration;

    Shop(ShopSettings settings, Registration registration) {
        this.settings = settings;
        this.registration = registration;
    }

    public ShopSettings settings() {
        return settings;
    }

    public ListedShop listed() {
        return registration.listed();
    }

    public Platform platform() {
        return settings.platform();
    }

    public String domain() {
        return settings.domain();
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
        return new Policy(settings.trigger(), cutOver, atCutOver.invoiceOn());
    }

    /** When its trigger last became what it is. */
    public Instant triggerSince() {
        return history().stream()
                .reduce((earlier, later) -> earlier.invoiceOn() == later.invoiceOn() ? earlier : later)
                .orElseThrow()
                .since();
    }

    /** Each series that its documents of a kind have been numbered in, oldest first. */
    public List<Series> series(DocumentKind kind) {
        return history().stream().map(terms -> terms.series(kind)).toList();
    }

    /** The terms that it has had, oldest first; never empty. */
    List<Terms> history() {
        return registration.history().isEmpty()
                ? List.of(Terms.of(settings, registration.addedAt()))
                : registration.history();
    }
}
