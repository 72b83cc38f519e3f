package dev.bookonce.accounting;

import dev.bookonce.contract.api.ConnectionView;
import dev.bookonce.feed.Days;
import dev.bookonce.jobs.JobProgress;
import dev.bookonce.jobs.Sweep;
import dev.bookonce.payouts.PayoutStanding;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Words;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far the jobs have checked a shop. The books balance even when something is missing, so a period counts as complete
 * only after a sweep and a listing of payouts that began after its end, and after the last back-fill.
 *
 * @param firstDay the day of {@code bookFrom}
 * @param through the last day that both a sweep and a listing of payouts have covered
 * @param problem what keeps the jobs from looking
 */
public record Look(
        LocalDate firstDay,
        LocalDate today,
        @Nullable LocalDate through,
        boolean backfilling,
        @Nullable String problem) {
    private static final ZoneId LAST_ZONE = ZoneOffset.ofHours(-12);

    public static Look at(
            ListedShop listed,
            Instant bookFrom,
            ConnectionView connection,
            JobProgress jobs,
            PayoutStanding payouts,
            Instant now) {
        String shop = listed.domain();
        // Until the shop has been reached its zone is not known, and a day must be over in every zone.
        ZoneId zone = connection.state() == ConnectionView.State.UNTRIED ? LAST_ZONE : connection.zone();
        LocalDate today = LocalDate.ofInstant(now, zone);
        Optional<Instant> begunAt = jobs.sweptAt(shop, bookFrom)
                .flatMap(swept -> payouts.lookedAt().map(looked -> Bounds.min(swept, looked)));
        // Read after the sweep's time, so that a back-fill which that sweep started is seen.
        boolean backfilling = jobs.isBackfilling(shop);
        Instant lastBackfill = jobs.lastBackfill(shop);
        LocalDate through = begunAt.filter(moment -> !backfilling && moment.isAfter(lastBackfill))
                .map(moment -> Sweep.lastDayCovered(moment, zone))
                .orElse(null);
        String state = listed.platform() + ": " + Words.label(connection.state()) + ".";
        String problem = connection.state().isBroken()
                ? Words.joined(" ", state, connection.problem())
                : payouts.problem()
                        .map(why -> "The payouts cannot be read. " + why)
                        .orElse(null);
        return new Look(LocalDate.ofInstant(bookFrom, zone), today, through, backfilling, problem);
    }

    LocalDate lastDayOver() {
        return today.minusDays(1);
    }

    /** The days up to the given day that have not been looked at. Empty if that day is not over. */
    Optional<Days> lackingUpTo(LocalDate day) {
        LocalDate from = through == null ? firstDay : Bounds.max(firstDay, through.plusDays(1));
        return day.isAfter(lastDayOver()) || from.isAfter(day) ? Optional.empty() : Optional.of(new Days(from, day));
    }
}
