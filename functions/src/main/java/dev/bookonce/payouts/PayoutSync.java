package dev.bookonce.payouts;

import dev.bookonce.contract.api.PayoutView.Status;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.storefront.PayoutSource;
import dev.bookonce.storefront.PayoutSource.Listed;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Read;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Brings one payout's books up to what the platform says of it. Its transactions are booked once. From then on only its transfer
 * moves: back to Shopify Payments when it fails, and to the bank if it is paid after all.
 *
 * @param listedAt when the platform was asked
 * @param later the payouts that follow it in that listing
 */
record PayoutSync(
        PayoutRepository payouts,

        JobStep step,
        Listed payout,
        Instant listedAt,
        List<Listed> later,
        StoredPayout stored,
        Supplier<PayoutBooking> booking) {
    ShopAnswer<?> run() {
        if (stored.find().filter(PayoutRow::isInTheFeed).isPresent()) {
            followTransfer();
            return ShopAnswer.DONE;
        }
        return stored.find().filter(PayoutRow::isLeftToAPerson).isEmpty() && noteStatus()
                ? booking.get().runIfDue()
                : ShopAnswer.DONE;
    }

    /** Stores the status of a payout that is not in the feed. Returns whether its transactions can be read. */
    private boolean noteStatus() {
        PayoutRow row = stored.find().orElseGet(() -> PayoutRow.seen(step.platform(), payout, step.now()));
        boolean wasFailed = row.hasFailed();
        if (payout.status() == PayoutSource.Status.UNDER_WAY) {
            // A payout that is under way is stored too, since its month is unfinished without it.
            if (stored.find().isEmpty() || wasFailed) {
                stored.save(PayoutRow.seen(step.platform(), payout, step.now()));
            }
            return false;
        }
        boolean known =
                row.progress().since() != null && wasFailed == payout.status().hasFailed();
        return known || stored.save(row.concluded(payout, payout.status().hasFailed() ? failure() : null, step.now()));
    }

    private void followTransfer() {
        PayoutRow row = stored.row();
        Instant lastAt = row.booking().lastAt();
        if (lastAt != null && !lastAt.isBefore(listedAt)) {
            // A job that was quicker has booked something newer than this listing.
            return;
        }
        boolean paid = payout.status() == PayoutSource.Status.PAID;
        if (row.status() == Status.BOOKED && payout.status().hasFailed()) {
            reverse(row);
        } else if (row.status() == Status.REVERSED && paid) {
            payAfterAll(row);
        } else {
            boolean agrees = row.status() == Status.REVERSED
                    || (paid && isOf(row.heading().amount()));
            noteDifference(
                    agrees ? null : step.platform() + " now gives it as " + (paid ? asPaid() : "not paid yet") + ".");
        }
    }

    private void reverse(PayoutRow row) {
        Read<PayoutBooks> books = payouts.books();
        List<Payout> entries = stored.entries();
        Payout last = entries.get(entries.size() - 1);
        // The money must not be in the bank twice at the end of any day.
        LocalDate failedBy = later.stream()
                .filter(this::mayPayItAgain)
                .findFirst()
                .map(Listed::date)
                .filter(today()::isAfter)
                .orElse(today());
        Payout paid = last.on(Bounds.max(failedBy, last.happenedOn()));
        Payout reversed = new Format2Payouts(payouts).wasBookedAgain(row) ? paid : PayoutSums.transferAlone(paid);
        stored.append(EntryType.PAYOUT_REVERSED, reversed, books, entry -> row.with(entry, failure()));
    }

    /** Whether the other payout may carry this payout's money. If it was seen before the failure, only its transactions can show so. */
    private boolean mayPayItAgain(Listed other) {
        PayoutRow row = payouts.rows().payout(other.id()).value(payouts.table()).orElse(null);
        if (row == null || !row.status().isOutstanding()) {
            return row == null;
        }
        var tally = new PayoutTally(payouts.index(), row, other.shopCurrency());
        boolean watched = payout.issuedAt().plus(PayoutSweep.MAY_FAIL_FOR).isAfter(step.now());
        return tally.rival().equals(Optional.of(payout.id()))
                || tally.unexplainedSum().isPresent()
                || (tally.isEmpty() && !watched);
    }

    private void payAfterAll(PayoutRow row) {
        Read<PayoutBooks> books = payouts.books();
        var money = books.value().flatMap(all -> all.returnedOf(row.id())).orElse(null);
        if (money == null || !isOf(money.amount())) {
            noteDifference(
                    step.platform() + " now gives it as " + asPaid() + ", which is not what is left of its money.");
            return;
        }
        Payout first = stored.entries().get(0);
        var again = new Payout(
                row.id(),
                today(),
                today(),
                first.currency(),
                money.amount(),
                first.shopCurrency(),
                money.shopAmount(),
                payout.reference(),
                first.account(),
                List.of());
        PayoutRow paid =
                row.withHeading(PayoutRow.Heading.of(payout, row.heading().firstDay()));
        stored.append(EntryType.PAYOUT, PayoutSums.transferAlone(again), books, entry -> paid.with(entry, null));
    }

    private void noteDifference(@Nullable String how) {
        if (!Objects.equals(how, stored.row().progress().reason())) {
            stored.save(stored.row().differing(how));
        }
    }

    /** The platform gives neither a detailed reason for a failure nor its day. */
    private PayoutRow.Failure failure() {
        boolean declined = payout.status() == PayoutSource.Status.FAILED;
        String why = declined ? "The bank declined it." : step.platform() + " cancelled it.";
        return new PayoutRow.Failure(today(), why, List.of());
    }

    private boolean isOf(BigDecimal amount) {
        return payout.net().amount().compareTo(amount) == 0;
    }

    private String asPaid() {
        return "paid, at " + payout.net().namedIn(payout.net().currency());
    }

    private LocalDate today() {
        return LocalDate.ofInstant(step.now(), payout.zone());
    }
}
