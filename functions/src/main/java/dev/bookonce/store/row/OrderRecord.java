package dev.bookonce.store.row;
import dev.bookonce.contract.feed.FeedEntry;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Settlement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one order. Every change to its books is conditional on this row's version.
 *
 * @param seen null until Shopify has shown the order
 * @param entries the feed positions of its entries
 */
public record OrderRecord(String id, @Nullable Seen seen, Progress progress, BookedSoFar booked, List<Long> entries) {

    public static OrderRecord unseen(String id, Instant now) {
        var standing = Standing.skipped("It has not been read from Shopify.");
        return new OrderRecord(id, null, new Progress(standing, now, null, null), BookedSoFar.NOTHING, List.of());
    }

    public OrderStatus status() {
        return progress.standing().status();
    }

    public @Nullable String name() {
        return seen == null ? null : seen.name();
    }

    /** The {@code updatedAt} of the last snapshot applied. */
    public Instant watermark() {
        return seen == null ? Instant.MIN : seen.updatedAt();
    }

    /** Whether the books were made from the order as this fingerprint has it, under these settings. */
    public boolean matches(String fingerprint, Policy policy) {
        return seen != null && fingerprint.equals(seen.fingerprint()) && policy.equals(seen.policy());
    }

    /** Whether it has no invoice yet, and was last judged by another trigger. */
    public boolean mayFallDueUnder(InvoiceOn trigger) {
        return seen != null
                && seen.fingerprint() != null
                && seen.policy().invoiceOn() != trigger
                && booked.basis().invoiceOn() == null
                && booked.sales().isEmpty()
                && !seen.updatedAt()
                        .isBefore(requireNonNullElse(
                                booked.basis().from(), seen.policy().bookFrom()));
    }

    public LocalDate dateOf(Instant moment) {
        return LocalDate.ofInstant(moment, seen == null ? ZoneOffset.UTC : seen.zone());
    }

    public OrderRecord with(@Nullable Seen newSeen) {
        return new OrderRecord(id, newSeen, progress, booked, entries);
    }

    public OrderRecord with(Progress newProgress) {
        return new OrderRecord(id, seen, newProgress, booked, entries);
    }

    public OrderRecord with(BookedSoFar newBooked) {
        return new OrderRecord(id, seen, progress, newBooked, entries);
    }

    /** It is due to be read again, and stays held if it has other holds. */
    public OrderRecord settled(Settlement settlement) {
        List<Hold> others = progress.standing().holds().stream()
                .filter(hold -> !hold.key().equals(settlement.hold()))
                .toList();
        Instant now = settlement.at();
        return with(booked.settled(List.of(settlement)))
                .with(
                        others.isEmpty()
                                ? progress.dueNow("Its hold is settled, and it is being read again.", now)
                                : progress.next(Standing.held(others), progress.announced(), now)
                                        .dueAt(now));
    }

    public OrderRecord withoutFingerprint() {
        return seen == null ? this : with(seen.withoutFingerprint());
    }

    public OrderRecord plus(List<FeedEntry> more) {
        var all = Stream.concat(entries.stream(), more.stream().map(FeedEntry::seq))
                .toList();
        return new OrderRecord(id, seen, progress, booked, all);
    }
}
