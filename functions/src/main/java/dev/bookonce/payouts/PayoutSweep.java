package dev.bookonce.payouts;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.Page;
import dev.bookonce.orders.Rechecks;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.shopify.admin.ShopifyPayments;
import dev.bookonce.shops.JobStep;
import dev.bookonce.sweep.JobProgress;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** No webhook tells of a payout, so each job lists those that are new or could still change. */
public record PayoutSweep(PayoutRepository payouts, Rechecks rechecks, JobProgress progress) {
    /** A payout that was paid can fail ten working days later. */
    private static final Duration MAY_FAIL_FOR = Duration.ofDays(30);

    /** Whether the next job is sure to list it. */
    public static boolean isWatched(ShopifyPayments.Listed payout, Instant now) {
        return payout.issuedAt().plus(MAY_FAIL_FOR).isAfter(now);
    }

    public void run(JobStep step) {
        var shopify = new ShopifyPayments(step.api());
        try {
            // A back-fill is still bringing the payments that they are matched to.
            if (shopify.missingScopes().isEmpty() && !progress.isBackfilling(step.domain())) {
                list(step, shopify);
            }
        } catch (ShopifyTrouble trouble) {
            // The orders can still be read, so the shop's token is not dead. The audit and 'shop check' tell of it.
            if (trouble.kind() != ShopifyTrouble.Kind.SCOPE_MISSING) {
                throw trouble;
            }
        }
    }

    private void list(JobStep step, ShopifyPayments shopify) {
        Table table = payouts.feeds().table();
        PayoutRows rows = PayoutRows.of(step.domain());
        Instant bookFrom = step.shop().bookFrom();
        Read<PayoutRows.Scan> scan = rows.scan().read(table);
        Instant from = scan.value()
                .filter(last -> !bookFrom.isBefore(last.bookFrom()))
                .map(last -> Collections.max(List.of(bookFrom, last.from())))
                .orElse(bookFrom);
        // By the day, so that a quiet shop's row is written once in each.
        Instant settledBefore = step.now().truncatedTo(ChronoUnit.DAYS).minus(MAY_FAIL_FOR);
        String after = null;
        // Each page is a call, which throws once the step's time is up.
        do {
            Optional<Page<ShopifyPayments.Listed>> page = shopify.payouts(from, after);
            if (page.isEmpty()) {
                return;
            }
            Map<Key, Row> stored = table.get(page.get().items().stream()
                    .map(payout -> rows.payout(payout.id()).key())
                    .collect(toSet()));
            for (ShopifyPayments.Listed payout : page.get().items()) {
                if (!new PayoutSync(
                                payouts,
                                rechecks,
                                step,
                                payout,
                                rows.payout(payout.id()).in(stored))
                        .run()) {
                    settledBefore = Collections.min(List.of(settledBefore, payout.issuedAt()));
                }
            }
            after = page.get().next();
        } while (after != null);
        var next = new PayoutRows.Scan(bookFrom, Collections.max(List.of(from, settledBefore)));
        if (!scan.value().equals(Optional.of(next))) {
            scan.save(table, next);
        }
    }
}
