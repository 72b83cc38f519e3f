package dev.bookonce.local.trial;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.lambda.Features;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.PayoutSource;
import dev.bookonce.storefront.ShopAnswer;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the payouts that Shopify has paid with what was booked for them. */
record PayoutCheck(Features features, PayoutSource source, Shop shop, BiConsumer<Assumption, Boolean> weigh) {
    /** Empty if it matches. */
    Optional<Verdict.Wrong> problemOf(PayoutSource.Listed payout) {
        PayoutRepository booked = features.payouts(shop.domain());
        Optional<PayoutView> view = booked.findAll(List.of(payout.id())).keySet().stream()
                .findFirst()
                .map(booked::find);
        Optional<Payout> entry = view.map(PayoutView::booked);
        List<PayoutView.Unmatched> unmatched =
                view.map(PayoutView::firstUnmatched).orElse(List.of());
        weigh.accept(Assumption.PAYOUT_ADDS_UP, entry.isPresent() || addsUp(payout));
        if (unmatched.stream().anyMatch(this::isOfABookedOrder)) {
            weigh.accept(Assumption.PAYOUT_TRANSACTION_ID, false);
        } else if (unmatched.isEmpty()
                && entry.filter(lines -> hasChargesOfTheTrial(lines, payout)).isPresent()) {
            weigh.accept(Assumption.PAYOUT_TRANSACTION_ID, true);
        }
        String orders = unmatched.stream()
                .map(item -> requireNonNullElse(item.orderName(), "no order"))
                .distinct()
                .collect(joining(", "));
        String problem = entry.isEmpty()
                ? view.map(PayoutView::reason).orElse("It was not booked.")
                : "The books have no payment for its transactions of " + orders
                        + ". An order that was deleted, or that Shopify hides, has none.";
        return Optional.of(new Verdict.Wrong("Payout " + payout.id(), List.of(problem), null))
                .filter(wrong -> entry.isEmpty() || !unmatched.isEmpty());
    }

    List<PayoutSource.Listed> paid() {
        ShopAnswer<PayoutSource.Payouts> answer = Patience.answerOf(() -> source.list(shop.bookFrom()));
        if (answer.notNow().filter(why -> why.cause() == NotNow.Cause.FORBIDDEN).isPresent()) {
            weigh.accept(Assumption.PAYOUT_SCOPES, false);
            return List.of();
        }
        List<PayoutSource.Listed> all = Patience.given(answer).payouts();
        if (!all.isEmpty()) {
            weigh.accept(Assumption.PAYOUT_SCOPES, true);
        }
        return all.stream()
                .filter(payout -> payout.status() == PayoutSource.Status.PAID)
                .toList();
    }

    private boolean isOfABookedOrder(PayoutView.Unmatched item) {
        return Optional.ofNullable(item.orderId())
                .flatMap(id -> features.orders().find(shop.domain(), id))
                .filter(order -> order.status() == OrderStatus.BOOKED)
                .isPresent();
    }

    private boolean addsUp(PayoutSource.Listed payout) {
        BigDecimal sum = all(after -> Patience.with(() -> source.transactions(payout.id(), after)))
                .map(transaction -> transaction.net().amount())
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        return sum.abs().compareTo(payout.net().amount().abs()) == 0;
    }

    /** Earlier charges have no payment here to be matched to. */
    private boolean hasChargesOfTheTrial(Payout entry, PayoutSource.Listed payout) {
        LocalDate first = LocalDate.ofInstant(shop.bookFrom(), payout.zone());
        return entry.lines().stream()
                .anyMatch(line ->
                        line.kind() == Payout.Kind.CHARGE && line.happenedOn().isAfter(first));
    }

    private static <T> Stream<T> all(Function<@Nullable String, Page<T>> fetch) {
        return Resource.pages(fetch, Page::next).flatMap(page -> page.items().stream());
    }
}
