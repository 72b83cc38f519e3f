package dev.bookonce.sweep;
import dev.bookonce.shops.JobStep;

import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.queue.Message;
import dev.bookonce.shopify.admin.Installation;
import dev.bookonce.shopify.admin.OrderListing;
import dev.bookonce.shopify.admin.OrderSummary;
import dev.bookonce.sweep.BackfillState.Counts;
import dev.bookonce.sweep.BackfillState.Pass;
import dev.bookonce.shopify.admin.Bookmark;
import dev.bookonce.orders.OrderRow;
import dev.bookonce.orders.LastRead;
import dev.bookonce.table.Read;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The sweep from an earlier date, with a count at the end. A pass enqueues what is unread and counts the rest, and the
 * next run passes again, until Shopify's count is accounted for.
 */
final class Backfill {
    private static final int MOST_PASSES = 12;

    private final JobStep turn;

    Backfill(JobStep turn) {
        this.turn = turn;
    }

    /** Moving the cut-over back is a back-fill. */
    static void ensureFrom(Instant from, JobStep turn) {
        turn.rows()
                .backfill()
                .update(
                        turn.table(),
                        last -> last.filter(state ->
                                        state.isBooking() && !state.from().isAfter(from))
                                .orElse(BackfillState.booking(from, turn.now())));
    }

    void run() {
        Optional<Read<BackfillState>> saved = Optional.of(turn.rows().backfill().read(turn.table()));
        BackfillState state = saved.get().value().orElse(null);
        if (state == null || state.state() != BackfillState.State.RUNNING) {
            return;
        }
        do {
            state = next(state);
            saved = saved.get().save(turn.table(), state);
        } while (saved.isPresent() && state.pass() != null);
    }

    private BackfillState next(BackfillState state) {
        Pass pass = state.pass();
        if (pass == null) {
            var fresh = new Pass(turn.now().plusSeconds(1), Bookmark.at(Instant.EPOCH));
            return state.startingPass(fresh, listing(state, fresh).count());
        }
        OrderListing.Listed page = listing(state, pass).next(pass.bookmark());
        Map<String, OrderRow> records = turn.records(page.orders());
        if (!state.dryRun()) {
            turn.recheckChanged(page.orders(), records, Message.Recheck.Reason.BACKFILL);
        }
        Policy wanted =
                turn.shop().policyFrom(Collections.min(List.of(turn.shop().bookFrom(), state.from())));
        Counts counts = state.counts();
        for (OrderSummary order : page.orders()) {
            counts = counts.plus(Optional.ofNullable(records.get(order.id()))
                    .filter(record -> isRead(order, record, wanted, state.startedAt()))
                    .map(OrderRow::status));
        }
        return page.more()
                ? state.at(new Pass(pass.until(), page.bookmark()), counts)
                : verdict(state.at(null, counts), listing(state, pass).count());
    }

    private BackfillState verdict(BackfillState state, long expected) {
        Counts counts = state.counts();
        String gap = null;
        if (counts.listed() != expected) {
            gap = "Shopify counts " + expected + " orders and listed " + counts.listed()
                    + ". Run the back-fill again when the shop is quieter.";
        } else if (counts.unread() > 0 && !state.dryRun()) {
            gap = counts.unread()
                    + " orders were enqueued and have not been read. Look for dead letters, then run the back-fill again.";
        }
        if (gap != null && state.passes() < MOST_PASSES) {
            return state;
        }
        if (gap == null && !Installation.read(turn.api()).scopes().contains(Installation.ALL_ORDERS)) {
            gap =
                    "Without the scope read_all_orders, Shopify hides the orders older than 60 days, and with them any refund, payment or shipment of theirs in the period. Grant it, then run the back-fill again.";
        }
        return state.ended(expected, gap);
    }

    private OrderListing listing(BackfillState state, Pass pass) {
        return OrderListing.byCreation(turn.api(), state.from(), pass.until());
    }

    /** A change since the back-fill began is the sweep's, and an order with work outstanding is read again by itself. */
    private static boolean isRead(OrderSummary order, OrderRow record, Policy policy, Instant began) {
        LastRead seen = record.seen();
        boolean changedSince = seen != null
                && seen.policy().equals(policy)
                && order.updatedAt().isAfter(began);
        return record.matches(order.fingerprint(), policy)
                || changedSince
                || record.progress().standing().hasWorkOutstanding();
    }
}
