package dev.bookonce.jobs;

import dev.bookonce.contract.api.BackfillView;
import dev.bookonce.contract.api.BackfillView.Counts;
import dev.bookonce.jobs.BackfillState.Pass;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.queue.Message;
import dev.bookonce.shops.JobStep;
import dev.bookonce.storefront.shopify.admin.Bookmark;
import dev.bookonce.storefront.shopify.admin.Installation;
import dev.bookonce.storefront.shopify.admin.OrderListing;
import dev.bookonce.storefront.shopify.admin.OrderSummary;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * The sweep from an earlier date, with a count at the end. A pass books what is unread, in the order of placement, and counts all. If need be the next run passes again, until Shopify's count is accounted for.
 */
public record Backfill(Table table, OrderRepository orders, Rechecks rechecks) {
    private static final int MOST_PASSES = 12;

    public void run(JobStep step) {
        Optional<Read<BackfillState>> saved =
                Optional.of(SweepRows.backfill(step.domain()).read(table));
        BackfillState state = saved.get().value().orElse(null);
        if (state == null || state.state() != BackfillView.State.RUNNING) {
            return;
        }
        do {
            state = next(step, state);
            saved = saved.get().save(table, state);
        } while (saved.isPresent() && state.pass() != null);
    }

    private BackfillState next(JobStep step, BackfillState state) {
        Pass pass = state.pass();
        if (pass == null) {
            var fresh = new Pass(step.now().plusSeconds(1), Bookmark.at(Instant.EPOCH));
            return state.startingPass(fresh, listing(step, state, fresh).count());
        }
        OrderListing.Listed page = listing(step, state, pass).next(pass.bookmark());
        if (!state.dryRun()) {
            rechecks.changed(step, page.orders(), Message.Recheck.Reason.BACKFILL);
        }
        Map<String, KnownOrder> known = orders.findAll(
                step.domain(), page.orders().stream().map(OrderSummary::id).toList());
        Policy wanted = step.shop().policyFrom(Bounds.min(step.shop().bookFrom(), state.from()));
        Counts counts = state.counts();
        for (OrderSummary order : page.orders()) {
            counts = counts.plus(Optional.ofNullable(known.get(order.id()))
                    .filter(stored -> isRead(order, stored, wanted, state.startedAt()))
                    .map(KnownOrder::status));
        }
        return page.more()
                ? state.at(new Pass(pass.until(), page.bookmark()), counts)
                : verdict(
                        step, state.at(null, counts), listing(step, state, pass).count());
    }

    private static BackfillState verdict(JobStep step, BackfillState state, long expected) {
        Counts counts = state.counts();
        String gap = null;
        if (counts.listed() != expected) {
            gap = "Shopify counts " + expected + " orders and listed " + counts.listed()
                    + ". Run the back-fill again when the shop is quieter.";
        } else if (counts.unread() > 0 && !state.dryRun()) {
            gap = counts.unread() + " orders have not been read. Look for dead letters, then run the back-fill again.";
        }
        if (gap != null && state.passes() < MOST_PASSES) {
            return state;
        }
        if (gap == null && !Installation.read(step.api()).scopes().contains(Installation.ALL_ORDERS)) {
            gap =
                    "Without the scope read_all_orders, Shopify hides the orders older than 60 days, and with them any refund, payment or shipment of theirs in the period. Grant it, then run the back-fill again.";
        }
        return state.ended(expected, gap, step.now());
    }

    private static OrderListing listing(JobStep step, BackfillState state, Pass pass) {
        return OrderListing.byPlacement(step.api(), state.from(), pass.until());
    }

    /** A change since the back-fill began is the sweep's, and an order with work outstanding is read again by itself. */
    private static boolean isRead(OrderSummary order, KnownOrder stored, Policy policy, Instant began) {
        LastRead read = stored.lastRead();
        boolean changedSince = read != null
                && read.policy().equals(policy)
                && order.updatedAt().isAfter(began);
        return stored.matches(order.fingerprint(), policy)
                || changedSince
                || stored.standing().hasWorkOutstanding();
    }
}
