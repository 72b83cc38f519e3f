package dev.bookonce.payouts;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.jobs.JobProgress;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.shops.Connections;
import dev.bookonce.shops.JobStep;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.storefront.shopify.admin.ShopifyPayments;
import dev.bookonce.storefront.shopify.admin.ShopifyPayments.Listed;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** No webhook tells of a payout, so each job lists those that are new or could still change. */
public record PayoutSweep(PayoutRepository payouts, Rechecks rechecks, JobProgress progress) {
    /** A payout that was paid can fail ten working days later. A still later failure is found by the audit, or by its money. */
    static final Duration MAY_FAIL_FOR = Duration.ofDays(30);

    public void run(JobStep step) {
        // A back-fill is still bringing the payments that they are matched to.
        if (progress.isBackfilling(step.domain()) || !new Format2Payouts(payouts, step).takeUp()) {
            return;
        }
        Instant begunAt = step.now();
        var shopify = new ShopifyPayments(step.api());
        ZoneId zone = new Connections(progress.table(), progress.clock())
                .of(step.shop().listed())
                .zone();
        var looks = new PayoutLooks(payouts, step, zone, progress.lastBackfill(step.domain()));
        try {
            List<String> missing = shopify.missingScopes();
            if (!missing.isEmpty()) {
                looks.withoutPayouts(
                        begunAt,
                        payouts.hasAny(step.domain()) ? "The app lacks " + String.join(" and ", missing) + "." : null);
            } else if (list(step, shopify)) {
                looks.afterListing(begunAt, shopify, () -> list(step, shopify));
            } else {
                looks.withoutPayouts(begunAt, null);
            }
        } catch (ShopifyTrouble trouble) {
            // The orders can still be read, so the shop's token is not dead. The audit and 'shop check' tell of it.
            if (trouble.kind() != ShopifyTrouble.Kind.SCOPE_MISSING) {
                throw trouble;
            }
            looks.withoutPayouts(begunAt, trouble.reason());
        }
    }

    /** False if the shop does not use Shopify Payments. */
    private boolean list(JobStep step, ShopifyPayments shopify) {
        Table table = payouts.feeds().table();
        PayoutRows rows = PayoutRows.of(step.domain());
        Instant bookFrom = step.shop().bookFrom();
        Read<PayoutRows.Scan> scan = rows.scan().read(table);
        Instant from = scan.value()
                .filter(last -> !bookFrom.isBefore(last.bookFrom()))
                .map(last -> Bounds.max(bookFrom, last.from()))
                .orElse(bookFrom);
        // By the day, so that a quiet shop's row is written once in each.
        Instant finalBefore = step.now().truncatedTo(ChronoUnit.DAYS).minus(MAY_FAIL_FOR);
        Instant listedAt = step.now();
        Optional<List<Listed>> all = shopify.payouts(from);
        if (all.isEmpty()) {
            return false;
        }
        Map<Key, Row> read = table.get(
                all.get().stream().map(payout -> rows.payout(payout.id()).key()).collect(toSet()));
        for (int place = 0; place < all.get().size(); place++) {
            Listed payout = all.get().get(place);
            var stored = new StoredPayout(
                    payouts.feeds(), step.domain(), rows.payout(payout.id()).in(read));
            List<Listed> later = all.get().subList(place + 1, all.get().size());
            if (!new PayoutSync(payouts, rechecks, step, payout, listedAt, later, stored).run()) {
                finalBefore = Bounds.min(finalBefore, payout.issuedAt());
            }
        }
        var next = new PayoutRows.Scan(bookFrom, Bounds.max(from, finalBefore));
        // This is refused if the listing has been sent further back meanwhile.
        if (!scan.value().equals(Optional.of(next))) {
            scan.save(table, next);
        }
        return true;
    }
}
