package dev.bookonce.local.trial;

import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.ShownOrder;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.storefront.ShopApi;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order as its shop has it, beside what was booked from that same state. */
interface OrderOnTrial {
    ShownOrder shown();

    /** Whether the shop may still be writing it. */
    boolean isTooFreshToJudge();

    /** Whether it waits for something that many orders wait for, so that its waiting is no fault. */
    boolean isWaitingForTheShop();

    /**
     * Empty if the order cannot be compared.
     *
     * @param stated null if the shop gave no totals for it
     */
    List<Verdict.Total> totals(ShopApi.@Nullable Totals stated, List<FeedEntry> entries);

    static OrderOnTrial of(ShownOrder order, KnownOrder known, OrderView view) {
        return order instanceof OrderSnapshot snapshot
                ? new TriedOrder(snapshot, known, view)
                : new TriedStatedOrder((StatedOrder) order, known, view);
    }
}
