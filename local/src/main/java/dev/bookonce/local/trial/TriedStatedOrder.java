package dev.bookonce.local.trial;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.ledger.snapshot.ShownOrder;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.storefront.ShopApi;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** An order of a shop that overwrites its orders. A trial sees only its last state. */
record TriedStatedOrder(ShownOrder shown, KnownOrder known, OrderView view) implements OrderOnTrial {
    /** It may be half written, or await its second read. */
    @Override
    public boolean isTooFreshToJudge() {
        return view.status() == OrderStatus.WAITING
                && shown.updatedAt().plus(Duration.ofHours(1)).isAfter(Instant.now());
    }

    @Override
    public boolean isWaitingForTheShop() {
        return false;
    }

    @Override
    public List<Verdict.Total> totals(ShopApi.Totals stated, List<FeedEntry> entries) {
        var totals = new OrderTotals(shown, known, view, entries);
        return view.status() == OrderStatus.BOOKED && totals.isWithinTheTrial(shown.createdAt())
                ? totals.all(stated, BigDecimal.ZERO)
                : List.of();
    }
}
