package dev.bookonce.payouts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.PayoutView.Status;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Days;
import dev.bookonce.storefront.shopify.admin.ShopifyPayments.Listed;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is known of one payout. Every change to its books is conditional on this row's version. */
record PayoutRow(Heading heading, Progress progress, Reading reading, Booking booking) {
    /** Shopify can name a transaction's payout some time after it has paid it. */
    private static final Duration PATIENCE = Duration.ofDays(1);

    private static final Duration LONGEST_PAUSE = Duration.ofHours(6);

    /**
     * @param firstDay the earliest that it is known to bear on
     * @param unread true from when it is paid until all its transactions have been read; else null
     */
    record Heading(
            String id,
            LocalDate date,
            LocalDate firstDay,
            String currency,
            BigDecimal amount,
            @Nullable String reference,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean unread) {
        static Heading of(Listed payout, LocalDate firstDay) {
            String currency = payout.net().currency();
            return new Heading(
                    payout.id(),
                    payout.date(),
                    firstDay,
                    currency,
                    payout.net().writtenIn(currency),
                    payout.reference(),
                    null);
        }

        /** Shopify no longer lists what a paid one has as waiting, so until it is read that could be of any day. */
        Days daysAtStake() {
            return new Days(unread == null ? firstDay : date.minusYears(1), Collections.max(List.of(firstDay, date)));
        }

        private Heading toBeRead() {
            return new Heading(id, date, firstDay, currency, amount, reference, true);
        }
    }

    /**
     * @param reason why it is not booked or, if it is, how Shopify's figure differs
     * @param since when it was first seen paid or failed; null until then
     * @param due when its transactions are to be read again, while they are not booked
     */
    record Progress(
            Status status,
            @Nullable String reason,
            @Nullable Instant since,
            Instant due,
            @Nullable Failure failure) {}

    /** @param paidAgainIn the payouts that have had its money since */
    record Failure(LocalDate seenOn, String why, List<String> paidAgainIn) {}

    /**
     * How far the last reading of its transactions has come.
     *
     * @param parts how many pages are stored
     * @param next null unless the reading is half done
     * @param attempts how many readings came before this one
     * @param basis the version of the {@link PayoutBooks} that they were judged by; null in format 2
     */
    record Reading(
            int parts,
            @Nullable String next,
            int attempts,
            @Nullable Long basis) {
        static final Reading NONE = new Reading(0, null, 0, null);
    }

    /**
     * @param entries the feed positions of its entries
     * @param lastAt when the last of them was written; null in format 2
     * @param stands whether its transactions are in the books, as they stay when it fails
     */
    record Booking(List<Long> entries, @Nullable Instant lastAt, boolean stands, Unmatched unmatched) {}

    /** The charges and refunds that had no payment when it was booked. */
    record Unmatched(int count, List<PayoutView.Unmatched> first) {}

    static PayoutRow seen(Listed payout, Instant now) {
        return new PayoutRow(
                Heading.of(payout, payout.date()),
                new Progress(Status.WAITING, "Shopify has not paid it yet.", null, now, null),
                Reading.NONE,
                new Booking(List.of(), null, false, new Unmatched(0, List.of())));
    }

    String id() {
        return heading.id;
    }

    Status status() {
        return progress.status;
    }

    boolean isInTheFeed() {
        return !booking.entries.isEmpty();
    }

    boolean hasFailed() {
        return progress.failure != null;
    }

    /** Whether a person took it out of BookOnce's hands. */
    boolean isLeftToAPerson() {
        return status() == Status.DISMISSED && progress.failure == null;
    }

    /** Whether the books will not come to agree with what Shopify says of it. */
    boolean differs() {
        return isLeftToAPerson() || (isInTheFeed() && progress.reason != null);
    }

    boolean isPatient(Instant now) {
        return progress.since == null || now.isBefore(progress.since.plus(PATIENCE));
    }

    /** Shopify has paid it or it has failed, so its transactions can be read. */
    PayoutRow concluded(Listed payout, @Nullable Failure failure, Instant now) {
        return new PayoutRow(
                Heading.of(payout, heading.firstDay).toBeRead(),
                new Progress(Status.WAITING, "Its transactions are being read.", now, now, failure),
                Reading.NONE,
                booking);
    }

    PayoutRow with(Reading next) {
        return new PayoutRow(heading, progress, next, booking);
    }

    PayoutRow with(Heading other) {
        return new PayoutRow(other, progress, reading, booking);
    }

    PayoutRow with(Unmatched unmatched) {
        return new PayoutRow(
                heading, progress, reading, new Booking(booking.entries, booking.lastAt, booking.stands, unmatched));
    }

    /** @param failure null if its money is now in the bank */
    PayoutRow with(FeedEntry entry, @Nullable Failure failure) {
        // Only the reversal of a payout of format 2 can take its transactions back.
        boolean stands = entry.type() == EntryType.PAYOUT || !entry.payout().hasTransactions();
        return new PayoutRow(
                heading,
                new Progress(
                        failure == null ? Status.BOOKED : Status.REVERSED, null, progress.since, progress.due, failure),
                reading,
                new Booking(
                        Stream.concat(booking.entries.stream(), Stream.of(entry.seq()))
                                .toList(),
                        entry.at(),
                        stands,
                        booking.unmatched));
    }

    private PayoutRow with(Progress other) {
        return new PayoutRow(heading, other, reading, booking);
    }

    /** It is read afresh, the more seldom the longer this has lasted. */
    PayoutRow putOff(String why, long basis, Instant now) {
        return paused(isPatient(now) ? Status.WAITING : Status.HELD, why, basis, now);
    }

    /** Its transactions have gone to other payouts, or Shopify has yet to name them. */
    PayoutRow failedEmpty(long basis, Instant now) {
        return paused(Status.DISMISSED, "It failed before it was booked.", basis, now);
    }

    PayoutRow dueAt(Instant time) {
        return with(new Progress(status(), progress.reason, progress.since, time, progress.failure));
    }

    PayoutRow dismissed(String why) {
        return with(new Progress(Status.DISMISSED, why, progress.since, progress.due, null));
    }

    /** @param how null if Shopify agrees with the books */
    PayoutRow differing(@Nullable String how) {
        return with(new Progress(status(), how, progress.since, progress.due, progress.failure));
    }

    PayoutRow failed(Failure failure) {
        return with(new Progress(status(), progress.reason, progress.since, progress.due, failure));
    }

    PayoutRow paidAgainIn(String payoutId) {
        Failure failure = requireNonNull(progress.failure);
        return failed(new Failure(
                failure.seenOn,
                failure.why,
                Stream.concat(failure.paidAgainIn.stream(), Stream.of(payoutId)).toList()));
    }

    private PayoutRow paused(Status status, String why, long basis, Instant now) {
        Duration pause = Collections.min(List.of(
                Duration.between(requireNonNullElse(progress.since, now), now).dividedBy(2), LONGEST_PAUSE));
        return new PayoutRow(
                heading,
                new Progress(status, why, progress.since, now.plus(pause), progress.failure),
                new Reading(reading.parts, null, reading.attempts + 1, basis),
                booking);
    }
}
