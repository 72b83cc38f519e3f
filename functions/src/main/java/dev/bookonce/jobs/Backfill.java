package dev.bookonce.jobs;

import dev.bookonce.contract.api.BackfillView;
import dev.bookonce.contract.api.BackfillView.Counts;
import dev.bookonce.jobs.BackfillState.Pass;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.queue.Message;
import dev.bookonce.storefront.Bookmark;
import dev.bookonce.storefront.Listing;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * Books the orders since an earlier date. Each pass reads the unread ones in the order of their placing, and counts them all.
 * Later jobs pass again until the count agrees with the shop's own.
 */
public record Backfill(Table table, OrderRepository orders, OrderReads reads) {
    private static final int MOST_PASSES = 12;

    public ShopAnswer<?> run(JobStep step) {
        var scan = new Scan<>(table, JobRows.backfill(step.domain()));
        BackfillState from = scan.place()
                .filter(last -> last.state() == BackfillView.State.RUNNING)
                .orElse(null);
        return from == null
                ? ShopAnswer.DONE
                : scan.run(
                        from, step::hasTime, at -> next(step, at).map(next -> Scan.Step.to(next, next.pass() == null)));
    }

    private ShopAnswer<BackfillState> next(JobStep step, BackfillState state) {
        ShopApi api = step.api();
        Pass pass = state.pass();
        if (pass == null) {
            var fresh = new Pass(step.now().plusSeconds(1), Bookmark.at(Instant.EPOCH));
            return api.count(state.from(), fresh.until()).map(count -> state.startingPass(fresh, count));
        }
        return api.placed(state.from(), pass.until(), pass.bookmark()).flatMap(page -> {
            ShopAnswer<?> read = state.dryRun()
                    ? ShopAnswer.DONE
                    : reads.changed(step, page.orders(), Message.Recheck.Reason.BACKFILL);
            return read.map(done -> state.withCounts(counted(step, state, page)))
                    .flatMap(counted -> page.more()
                            ? ShopAnswer.of(counted.withPass(new Pass(pass.until(), page.bookmark())))
                            : api.count(state.from(), pass.until())
                                    .flatMap(expected -> verdict(step, counted.withPass(null), expected)));
        });
    }

    private Counts counted(JobStep step, BackfillState state, Listing page) {
        Map<String, KnownOrder> known = orders.findReadable(
                step.domain(), page.orders().stream().map(Listing.Item::id).toList());
        Policy wanted = step.shop().policyFrom(Bounds.min(step.shop().bookFrom(), state.from()));
        Counts counts = state.counts();
        for (Listing.Item order : page.orders()) {
            counts = counts.plus(Optional.ofNullable(known.get(order.id()))
                    .filter(stored -> isRead(order, stored, wanted, state.startedAt()))
                    .map(KnownOrder::status));
        }
        return counts;
    }

    private static ShopAnswer<BackfillState> verdict(JobStep step, BackfillState state, long expected) {
        Counts counts = state.counts();
        String gap = null;
        if (counts.listed() != expected) {
            gap = step.platform() + " counts " + expected + " orders and listed " + counts.listed()
                    + ". Run the back-fill again when the shop is quieter.";
        } else if (counts.unread() > 0 && !state.dryRun()) {
            gap = counts.unread() + " orders have not been read. Look for dead letters, then run the back-fill again.";
        }
        if (gap != null) {
            return ShopAnswer.of(state.passes() < MOST_PASSES ? state : state.ended(expected, gap, step.now()));
        }
        return step.api().profile().map(profile -> state.ended(expected, profile.hiddenOrders(), step.now()));
    }

    /** An order also counts as read if the sweep has it, since it changed after the back-fill began, or if it waits or is held. */
    private static boolean isRead(Listing.Item order, KnownOrder stored, Policy policy, Instant began) {
        LastRead read = stored.lastRead();
        boolean changedSince = read != null
                && read.policy().equals(policy)
                && order.updatedAt().isAfter(began);
        return stored.matches(order.fingerprint(), policy)
                || changedSince
                || stored.standing().hasWorkOutstanding();
    }
}
