package dev.bookonce.local.trial;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.ledger.snapshot.StatedPayment;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An order of a shop that overwrites its orders. A trial sees only its last state. */
record TriedStatedOrder(StatedOrder shown, KnownOrder known, OrderView view) implements OrderOnTrial {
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
    public List<Verdict.Total> totals(ShopApi.@Nullable Totals stated, List<FeedEntry> entries) {
        var totals = new OrderTotals(shown, known, view, entries);
        return Optional.ofNullable(stated)
                .or(this::ownFigures)
                .filter(any -> view.status() == OrderStatus.BOOKED && totals.isWithinTheTrial(shown.createdAt()))
                .map(figures -> totals.all(figures, BigDecimal.ZERO))
                .orElse(List.of());
    }

    /** A shop that lists its payments has no totals that count its refunds, so they are added up from what it shows. */
    private Optional<ShopApi.Totals> ownFigures() {
        Stream<BigDecimal> taxBack = shown.refunds().stream()
                .flatMap(refund -> refund.lines().stream())
                .map(line -> rounded(line.tax()));
        Stream<BigDecimal> paidBack =
                shown.refunds().stream().filter(shown::paysBack).map(refund -> rounded(refund.amount()));
        return Optional.ofNullable(shown.payment().listed())
                .map(listed -> new ShopApi.Totals(
                        shown.updatedAt(),
                        shown.isSold() ? rounded(shown.tax()).add(Amounts.sum(taxBack)) : BigDecimal.ZERO,
                        Amounts.sum(listed.stream().map(StatedPayment::amount)).subtract(Amounts.sum(paidBack))));
    }

    private BigDecimal rounded(BigDecimal amount) {
        return new Money(amount, shown.currency()).rounded().amount();
    }
}
