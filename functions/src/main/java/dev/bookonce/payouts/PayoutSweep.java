package dev.bookonce.payouts;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.jobs.JobProgress;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.jobs.OrderReads;
import dev.bookonce.jobs.Stagger;
import dev.bookonce.jobs.Sweep;
import dev.bookonce.payouts.PayoutRows.ListedFrom;
import dev.bookonce.shops.Connections;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.PayoutSource;
import dev.bookonce.storefront.PayoutSource.Listed;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Row;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Payouts have no webhook, so each job lists the payouts that are new or could still change. */
public record PayoutSweep(JobStep step, PayoutRepository payouts, Matching matching, OrderReads reads) {
    /** A paid payout can fail ten working days later. A later failure is found by the audit, or when its money is paid again. */
    static final Duration MAY_FAIL_FOR = Duration.ofDays(30);

    /** Within this time after midnight, the resting shops make their daily look. */
    private static final Duration LOOKS_SPREAD_OVER = Duration.ofHours(1);

    public ShopAnswer<?> run(JobProgress progress, Connections connections) {
        // A back-fill is still bringing the payments that payouts are matched to.
        if (progress.isBackfilling(step.domain())) {
            return ShopAnswer.DONE;
        }
        return new Format2Payouts(payouts)
                .takeUp(step::hasTime)
                .then(upgraded -> upgraded ? listAndLook(progress, connections) : ShopAnswer.DONE);
    }

    private ShopAnswer<?> listAndLook(JobProgress progress, Connections connections) {
        Instant begunAt = step.now();
        ZoneId zone = connections.of(step.shop().listed()).zone();
        step.outlook()
                .hasWorkAt(Sweep.whenTheNextDayIsCovered(begunAt, zone)
                        .plus(Stagger.within(LOOKS_SPREAD_OVER, step.domain())));
        var looks = new PayoutLooks(payouts, step, zone, progress.lastBackfill(step.domain()));
        ShopAnswer<?> looked = list().then(found -> found.inUse()
                ? looks.afterListing(begunAt, this::list)
                : looks.withoutPayouts(begunAt, problemOf(found)));
        // The orders can still be read, so the connection is not marked. The audit and 'shop check' report this.
        Optional<NotNow> forbidden = looked.notNow().filter(why -> why.cause() == NotNow.Cause.FORBIDDEN);
        return forbidden.isPresent()
                ? looks.withoutPayouts(begunAt, forbidden.get().reason())
                : looked;
    }

    private @Nullable String problemOf(PayoutSource.Payouts found) {
        return found.lacking() != null && payouts.hasAny() ? "The app lacks " + found.lacking() + "." : null;
    }

    private ShopAnswer<PayoutSource.Payouts> list() {
        Instant bookFrom = step.shop().bookFrom();
        Read<ListedFrom> last = payouts.rows().scan().read(payouts.table());
        Instant from = last.value()
                .filter(was -> !bookFrom.isBefore(was.bookFrom()))
                .map(was -> Bounds.max(bookFrom, was.from()))
                .orElse(bookFrom);
        Instant listedAt = step.now();
        return step.api().payouts().list(from).flatMap(found -> {
            step.outlook().sawPayouts(from, found);
            return !found.inUse()
                    ? ShopAnswer.of(found)
                    : syncAll(found.payouts(), listedAt).map(finalBefore -> {
                        var next = new ListedFrom(bookFrom, Bounds.max(from, finalBefore));
                        // This save is refused if listAgainFrom has moved the start back meanwhile.
                        if (!last.value().equals(Optional.of(next))) {
                            last.save(payouts.table(), next);
                        }
                        return found;
                    });
        });
    }

    /** Returns the moment before which no payout is expected to change. */
    private ShopAnswer<Instant> syncAll(List<Listed> all, Instant listedAt) {
        PayoutRows rows = payouts.rows();
        Set<Key> keys =
                all.stream().map(payout -> rows.payout(payout.id()).key()).collect(toSet());
        Map<Key, Row> read = payouts.table().get(keys);
        // Whole days, so that a quiet shop's row is written only once a day.
        Instant finalBefore = listedAt.truncatedTo(ChronoUnit.DAYS).minus(MAY_FAIL_FOR);
        var failedAndUnbooked = new ArrayList<Listed>();
        for (int place = 0; place < all.size(); place++) {
            Listed payout = all.get(place);
            var stored = new StoredPayout(payouts, rows.payout(payout.id()).in(read));
            Supplier<PayoutBooking> booking = () -> new PayoutBooking(
                    payouts, matching, reads, step, payout, stored, payouts.books(), List.copyOf(failedAndUnbooked));
            List<Listed> later = all.subList(place + 1, all.size());
            var sync = new PayoutSync(payouts, step, payout, listedAt, later, stored, booking);
            Optional<NotNow> trouble = sync.run().notNow();
            if (trouble.isPresent()) {
                return ShopAnswer.withheld(trouble.get());
            }
            if (stored.find().filter(row -> !row.status().isOutstanding()).isEmpty()) {
                finalBefore = Bounds.min(finalBefore, payout.issuedAt());
                if (payout.status().hasFailed()) {
                    failedAndUnbooked.add(payout);
                }
            }
        }
        return ShopAnswer.of(finalBefore);
    }
}
