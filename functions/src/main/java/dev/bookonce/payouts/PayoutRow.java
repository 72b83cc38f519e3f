package dev.bookonce.payouts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.PayoutView.Status;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.feed.Days;
import dev.bookonce.storefront.PayoutSource.Listed;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is known of one payout. Every change to its books is conditional on this row's version. */
@RecordBuilder
record PayoutRow(Heading heading, Progress progress, Reading reading, Booking booking)
        implements PayoutRowBuilder.With {
    /** How long a payout waits before it is held. The platform can link transactions to a payout some time after paying it. */
    private static final Duration PATIENCE = Duration.ofDays(1);

    private static final Duration LONGEST_PAUSE = Duration.ofHours(6);

    /**
     * @param firstDay the earliest day that the payout is known to affect
     * @param unread true from when it is paid until all its transactions have been read; else null
     */
    @RecordBuilder
    record Heading(
            String id,
            LocalDate date,
            LocalDate firstDay,
            String currency,
            BigDecimal amount,
            @Nullable String reference,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean unread)
            implements PayoutRowHeadingBuilder.With {
        static Heading of(Listed payout, LocalDate firstDay) {
            String currency = payout.net().currency();
            BigDecimal amount = payout.net().writtenIn(currency);
            return new Heading(payout.id(), payout.date(), firstDay, currency, amount, payout.reference(), null);
        }

        /** A paid payout's transactions are no longer listed as waiting, so until they are read they could be of any day. */
        Days daysAtStake() {
            return new Days(unread == null ? firstDay : date.minusYears(1), Bounds.max(firstDay, date));
        }
    }

    /**
     * @param reason why the payout is not booked or, if it is booked, how the platform's figure differs
     * @param since when it was first seen paid or failed; null until then
     * @param due when its transactions are to be read again, while they are not booked
     */
    @RecordBuilder
    record Progress(
            Status status,
            @Nullable String reason,
            @Nullable Instant since,
            Instant due,
            @Nullable Failure failure) implements PayoutRowProgressBuilder.With {}

    /** @param paidAgainIn the payouts that have had its money since */
    record Failure(LocalDate seenOn, String why, List<String> paidAgainIn) {}

    /**
     * How far the last reading of its transactions has come.
     *
     * @param parts how many pages are stored
     * @param next null unless the reading is half done
     * @param attempts how many readings came before this reading
     * @param basis the version of the {@link PayoutBooks} that the transactions were judged by; null in format 2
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
     * @param lastAt when the last entry was written; null in format 2
     * @param stands whether the payout's transactions are in the books; they stay there when it fails
     */
    @RecordBuilder
    record Booking(List<Long> entries, @Nullable Instant lastAt, boolean stands, Unmatched unmatched)
            implements PayoutRowBookingBuilder.With {}

    /** The charges and refunds that had no payment when the payout was booked. */
    record Unmatched(int count, List<PayoutView.Unmatched> first) {}

    static PayoutRow seen(Platform platform, Listed payout, Instant now) {
        return new PayoutRow(
                Heading.of(payout, payout.date()),
                new Progress(Status.WAITING, platform + " has not paid it yet.", null, now, null),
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

    /** Whether a person dismissed the payout, to book it by hand. */
    boolean isLeftToAPerson() {
        return status() == Status.DISMISSED && progress.failure == null;
    }

    /** Whether the books will go on disagreeing with the platform about this payout. */
    boolean differs() {
        return isLeftToAPerson() || (isInTheFeed() && progress.reason != null);
    }

    boolean isPatient(Instant now) {
        return progress.since == null || now.isBefore(progress.since.plus(PATIENCE));
    }

    /** The payout has been paid or has failed, so its transactions can be read. */
    PayoutRow concluded(Listed payout, @Nullable Failure failure, Instant now) {
        var waiting = new Progress(Status.WAITING, "Its transactions are being read.", now, now, failure);
        return new PayoutRow(Heading.of(payout, heading.firstDay).withUnread(true), waiting, Reading.NONE, booking);
    }

    PayoutRow with(Unmatched unmatched) {
        return withBooking(booking.withUnmatched(unmatched));
    }

    /** @param failure null if its money is now in the bank */
    PayoutRow with(FeedEntry entry, @Nullable Failure failure) {
        // Only the reversal of a payout of format 2 can take its transactions back.
        boolean stands = entry.type() == EntryType.PAYOUT || !entry.payout().hasTransactions();
        return withProgress(new Progress(
                        failure == null ? Status.BOOKED : Status.REVERSED, null, progress.since, progress.due, failure))
                .withBooking(
                        new Booking(Lists.plus(booking.entries, entry.seq()), entry.at(), stands, booking.unmatched));
    }

    /** Schedules a fresh reading. The pause grows with the time that the payout has waited. */
    PayoutRow putOff(String why, long basis, Instant now) {
        return paused(isPatient(now) ? Status.WAITING : Status.HELD, why, basis, now);
    }

    /** For a failed payout with no transactions: they went to other payouts, or the platform has yet to link them. */
    PayoutRow failedEmpty(long basis, Instant now) {
        return paused(Status.DISMISSED, "It failed before it was booked.", basis, now);
    }

    PayoutRow dueAt(Instant time) {
        return withProgress(progress.withDue(time));
    }

    PayoutRow dismissed(String why) {
        return withProgress(
                progress.withStatus(Status.DISMISSED).withReason(why).withFailure(null));
    }

    /** @param how null if the platform agrees with the books */
    PayoutRow differing(@Nullable String how) {
        return withProgress(progress.withReason(how));
    }

    PayoutRow failed(Failure failure) {
        return withProgress(progress.withFailure(failure));
    }

    PayoutRow paidAgainIn(String payoutId) {
        Failure failure = requireNonNull(progress.failure);
        return failed(new Failure(failure.seenOn, failure.why, Lists.plus(failure.paidAgainIn, payoutId)));
    }

    private PayoutRow paused(Status status, String why, long basis, Instant now) {
        Instant due = Backoff.nextTry(requireNonNullElse(progress.since, now), now, 2, LONGEST_PAUSE);
        return withProgress(new Progress(status, why, progress.since, due, progress.failure))
                .withReading(new Reading(reading.parts, null, reading.attempts + 1, basis));
    }
}
