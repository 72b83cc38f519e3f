package dev.bookonce.payouts;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.PayoutView.Status;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.shopify.admin.ShopifyPayments;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one payout. Every change to its books is conditional on this row's version.
 *
 * @param firstDay the earliest that it is known to bear on
 * @param since when it was first seen paid; null until then
 * @param due when it is to be read again, while it is outstanding
 * @param reading how far the last reading of its transactions has come
 * @param entries the feed positions of its entry, and of its reversal
 */
record PayoutRow(
        String id,
        LocalDate date,
        LocalDate firstDay,
        String currency,
        BigDecimal amount,
        Status status,
        @Nullable String reason,
        @Nullable Instant since,
        Instant due,
        Reading reading,
        List<Long> entries,
        Unmatched unmatched) {
    /** Shopify can name a transaction's payout some time after it has paid it. */
    private static final Duration PATIENCE = Duration.ofDays(1);

    private static final Duration LONGEST_PAUSE = Duration.ofHours(6);

    /**
     * @param parts how many pages are stored
     * @param next null before the first page, and after the last
     * @param attempts how many readings came before this one
     */
    record Reading(int parts, @Nullable String next, int attempts) {
        boolean isComplete() {
            return parts > 0 && next == null;
        }
    }

    /** The charges and refunds that had no payment when it was booked. */
    record Unmatched(int count, List<PayoutView.Unmatched> first) {
        private static final int MOST_KEPT = 100;

        static Unmatched among(List<PayoutItem> items) {
            List<PayoutView.Unmatched> all = items.stream()
                    .filter(PayoutItem::isUnmatched)
                    .map(item -> new PayoutView.Unmatched(
                            item.transactionId(), item.orderId(), item.orderName(), item.date(), item.amount()))
                    .toList();
            return new Unmatched(all.size(), all.stream().limit(MOST_KEPT).toList());
        }
    }

    static PayoutRow seen(ShopifyPayments.Listed payout, Instant now) {
        boolean paid = payout.status() == ShopifyPayments.Status.PAID;
        return new PayoutRow(
                payout.id(),
                payout.date(),
                payout.date(),
                payout.net().currency(),
                payout.net().writtenIn(payout.net().currency()),
                Status.WAITING,
                paid ? "Its transactions are being read." : "Shopify has not paid it yet.",
                paid ? now : null,
                now,
                new Reading(0, null, 0),
                List.of(),
                Unmatched.among(List.of()));
    }

    boolean isPatient(Instant now) {
        return since == null || now.isBefore(since.plus(PATIENCE));
    }

    PayoutRow withPart(@Nullable String next) {
        return new PayoutRow(
                id,
                date,
                firstDay,
                currency,
                amount,
                status,
                reason,
                since,
                due,
                new Reading(reading.parts + 1, next, reading.attempts),
                entries,
                unmatched);
    }

    /** It is read afresh, the more seldom the longer this has lasted. */
    PayoutRow putOff(String why, Instant now) {
        Duration pause = Collections.min(
                List.of(Duration.between(requireNonNullElse(since, now), now).dividedBy(2), LONGEST_PAUSE));
        return new PayoutRow(
                id,
                date,
                firstDay,
                currency,
                amount,
                isPatient(now) ? Status.WAITING : Status.HELD,
                why,
                since,
                now.plus(pause),
                new Reading(0, null, reading.attempts + 1),
                entries,
                unmatched);
    }

    PayoutRow bearingOn(List<PayoutItem> items) {
        LocalDate first = items.stream()
                .map(PayoutItem::date)
                .filter(date::isAfter)
                .min(Comparator.naturalOrder())
                .orElse(date);
        return new PayoutRow(
                id, date, first, currency, amount, status, reason, since, due, reading, entries, unmatched);
    }

    PayoutRow dueAt(Instant time) {
        return new PayoutRow(
                id, date, firstDay, currency, amount, status, reason, since, time, reading, entries, unmatched);
    }

    PayoutRow dismissed(String why) {
        return new PayoutRow(
                id, date, firstDay, currency, amount, Status.DISMISSED, why, since, due, reading, entries, unmatched);
    }

    PayoutRow with(FeedEntry entry, Unmatched lacking) {
        Payout payout = entry.dataAs(Payout.class);
        return new PayoutRow(
                id,
                date,
                firstDay,
                payout.currency(),
                payout.amount(),
                entry.type() == EntryType.PAYOUT ? Status.BOOKED : Status.REVERSED,
                null,
                since,
                due,
                reading,
                Stream.concat(entries.stream(), Stream.of(entry.seq())).toList(),
                lacking);
    }
}
