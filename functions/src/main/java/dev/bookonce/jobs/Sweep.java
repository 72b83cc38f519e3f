package dev.bookonce.jobs;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.queue.Message;
import dev.bookonce.shops.JobStep;
import dev.bookonce.storefront.shopify.admin.Bookmark;
import dev.bookonce.storefront.shopify.admin.OrderListing;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;

/** Lists the orders that changed since the cursor, and reads those whose books do not match. */
public record Sweep(Table table, Rechecks rechecks) {
    /** Shopify's search index trails its writes, by no stated bound, and its clock is not ours. */
    private static final Duration OVERLAP = Duration.ofMinutes(10);
    /** A cut-over that is longer than this before a shop was added gives it a history. */
    private static final Duration HISTORY = Duration.ofDays(1);

    /** The last day that a listing which began then is sure to have all of. */
    public static LocalDate lastDayCovered(Instant begunAt, ZoneId zone) {
        return LocalDate.ofInstant(begunAt.minus(OVERLAP), zone).minusDays(1);
    }

    public void run(JobStep step) {
        Instant bookFrom = step.shop().bookFrom();
        Read<SweepState> read = SweepRows.sweep(step.domain()).read(table);
        // The sweep goes by the time of the last change, so a new shop's history is left to a back-fill, which goes by
        // date.
        Instant addedAt = step.shop().listed().addedAt();
        SweepState state =
                read.value().orElse(SweepState.from(bookFrom.plus(HISTORY).isBefore(addedAt) ? addedAt : bookFrom));
        if (bookFrom.isBefore(state.bookFrom())) {
            BackfillRequests.ensureFrom(bookFrom, step, table);
        }
        // A cut-over that is still to come must not hide the orders that are placed before it.
        Instant cursor = Bounds.min(state.cursor(), step.now());
        SweepState.Pass pass = requireNonNullElse(
                state.pass(), new SweepState.Pass(step.now(), Bookmark.at(cursor.minus(OVERLAP)), null));

        Optional<BackfillState> backfill =
                SweepRows.backfill(step.domain()).value(table).filter(BackfillState::isBooking);
        // Each page ends in a save or in running out of time, and the pages of a listing are finite.
        Optional<Read<SweepState>> saved = Optional.of(read);
        while (saved.isPresent()) {
            OrderListing.Listed page = OrderListing.byChange(step.api()).next(pass.bookmark());
            pass = pass.leaving(rechecks.changed(
                    step,
                    page.orders().stream()
                            .filter(order -> backfill.filter(running -> running.covers(order.updatedAt()))
                                    .isEmpty())
                            .toList(),
                    Message.Recheck.Reason.SWEEP));
            if (!page.more()) {
                saved.get().save(table, state.finished(bookFrom, advanced(cursor, pass, page), pass, step.now()));
                return;
            }
            pass = pass.withBookmark(page.bookmark());
            saved = saved.get().save(table, state.at(bookFrom, pass));
        }
    }

    /**
     * A quiet shop's cursor stays at its last change, which keeps the next in view however late the index has it. After
     * a burst it moves on to when the pass began, or the burst would be listed again at every run.
     */
    private static Instant advanced(Instant cursor, SweepState.Pass pass, OrderListing.Listed lastPage) {
        boolean burst = pass.bookmark().after() != null;
        Instant reached =
                burst ? pass.startedAt() : Bounds.min(lastPage.bookmark().last(), pass.startedAt());
        // An order that was left to the queue is listed until the books have it.
        return Bounds.max(cursor, Bounds.min(reached, requireNonNullElse(pass.firstLeft(), reached)));
    }
}
