package dev.bookonce.local.trial;

import dev.bookonce.client.Resource;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.shopify.admin.ShopifyPayments;
import dev.bookonce.shops.Shop;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets the payouts that Shopify has paid beside what was booked of them. */
record PayoutCheck(PayoutRepository booked, ShopifyPayments shopify, Shop shop) {
    Verdict.Payouts run(BiConsumer<Assumption, Boolean> weigh, Consumer<Verdict.Wrong> wrong) {
        List<ShopifyPayments.Listed> paid = paid(weigh);
        long matching = 0;
        for (ShopifyPayments.Listed payout : paid) {
            Optional<PayoutView> view = booked.findAll(shop.domain(), List.of(payout.id())).keySet().stream()
                    .findFirst()
                    .map(id -> booked.find(shop.domain(), id));
            Optional<Payout> entry = view.map(PayoutView::booked);
            int unmatched = view.map(PayoutView::unmatched).orElse(0);
            weigh.accept(Assumption.PAYOUT_ADDS_UP, entry.isPresent() || addsUp(payout));
            if (unmatched > 0
                    || entry.filter(lines -> hasChargesOfTheTrial(lines, payout))
                            .isPresent()) {
                weigh.accept(Assumption.PAYOUT_TRANSACTION_ID, unmatched == 0);
            }
            if (entry.isPresent() && unmatched == 0) {
                matching++;
            } else {
                String problem = entry.isPresent()
                        ? Words.count(unmatched, "transaction") + " of it had no payment in the books."
                        : view.map(PayoutView::reason).orElse("It was not booked.");
                wrong.accept(new Verdict.Wrong("Payout " + payout.id(), List.of(problem), null));
            }
        }
        return new Verdict.Payouts(paid.size(), matching);
    }

    private List<ShopifyPayments.Listed> paid(BiConsumer<Assumption, Boolean> weigh) {
        if (!shopify.missingScopes().isEmpty()) {
            return List.of();
        }
        try {
            List<ShopifyPayments.Listed> all = all(after ->
                            shopify.payouts(shop.bookFrom(), after).orElse(new Page<>(List.of(), null)))
                    .toList();
            if (!all.isEmpty()) {
                weigh.accept(Assumption.PAYOUT_SCOPES, true);
            }
            return all.stream()
                    .filter(payout -> payout.status() == ShopifyPayments.Status.PAID)
                    .toList();
        } catch (ShopifyTrouble trouble) {
            if (trouble.kind() != ShopifyTrouble.Kind.SCOPE_MISSING) {
                throw trouble;
            }
            weigh.accept(Assumption.PAYOUT_SCOPES, false);
            return List.of();
        }
    }

    private boolean addsUp(ShopifyPayments.Listed payout) {
        BigDecimal sum = all(after -> shopify.transactions(payout.id(), after))
                .map(transaction -> transaction.net().amount())
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        return sum.abs().compareTo(payout.net().amount().abs()) == 0;
    }

    /** Earlier charges have no payment here to be matched to. */
    private boolean hasChargesOfTheTrial(Payout entry, ShopifyPayments.Listed payout) {
        LocalDate first = LocalDate.ofInstant(shop.bookFrom(), payout.zone());
        return entry.lines().stream()
                .anyMatch(line ->
                        line.kind() == Payout.Kind.CHARGE && line.happenedOn().isAfter(first));
    }

    private static <T> Stream<T> all(Function<@Nullable String, Page<T>> fetch) {
        return Resource.pages(fetch, Page::next).flatMap(page -> page.items().stream());
    }
}
