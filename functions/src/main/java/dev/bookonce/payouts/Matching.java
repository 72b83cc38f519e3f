package dev.bookonce.payouts;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.feed.Feed;
import dev.bookonce.orders.OrderRepository;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.shopify.admin.ShopifyPayments;
import dev.bookonce.shopify.admin.ShopifyPayments.BalanceTransaction;
import dev.bookonce.shops.Shop;
import dev.bookonce.support.Words;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds, for each charge and refund of a payout, the payment that was booked for it. */
record Matching(OrderRepository orders, Feed feed, Shop shop, ShopifyPayments.Listed payout) {
    List<PayoutItem> matched(List<BalanceTransaction> transactions) {
        List<Long> entries = orders
                .findAll(
                        shop.domain(),
                        transactions.stream()
                                .flatMap(each -> Stream.ofNullable(each.orderId()))
                                .collect(toSet()))
                .values()
                .stream()
                .flatMap(order -> order.entries().stream())
                .toList();
        Map<String, Payment> payments = feed.at(entries).stream()
                .filter(entry -> entry.type() == EntryType.PAYMENT)
                .map(FeedEntry::payment)
                .collect(toMap(Payment::transactionId, payment -> payment, (one, same) -> one));
        return transactions.stream()
                .map(each -> {
                    PayoutItem alone = item(each, null);
                    Payment payment = payments.get(each.transactionId());
                    // A refund that fails comes back under its own id, with the opposite sign.
                    boolean matches = payment != null
                            && alone.kind().isPayment()
                            && payment.moved().signum() == alone.amount().signum()
                            && payment.shopCurrency().equals(payout.shopCurrency());
                    return matches ? item(each, payment) : alone;
                })
                .toList();
    }

    private PayoutItem item(BalanceTransaction each, @Nullable Payment payment) {
        String currency = payout.net().currency();
        if (!each.amount().currency().equals(currency) || !each.net().currency().equals(currency)) {
            throw ShopifyTrouble.unavailable("One of its transactions is not in " + currency + ".");
        }
        return new PayoutItem(
                each.type(),
                LocalDate.ofInstant(each.at(), payout.zone()),
                each.at().isBefore(shop.bookFrom()),
                each.amount().writtenIn(currency),
                each.net().writtenIn(currency),
                each.transactionId(),
                each.orderId(),
                each.orderName(),
                payment == null
                        ? null
                        : new PayoutItem.Booked(
                                Words.text(payment.gateway()), requireNonNull(payment.happenedOn()), payment.moved()));
    }
}
