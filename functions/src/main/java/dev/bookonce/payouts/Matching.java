package dev.bookonce.payouts;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.feed.Feed;
import dev.bookonce.orders.search.OrderSearch;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.support.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds, for each of a page of transactions, its order and the payment that was booked for it. */
public record Matching(OrderRepository orders, OrderSearch search, Feed feed, String shop) {
    /** @param payments all the payments of the transaction's order */
    record Match(
            Movement moved,
            @Nullable Payment payment,
            List<Payment> payments,
            @Nullable KnownOrder order) {

        boolean isPaidIn(String shopCurrency) {
            return payment != null && payment.shopCurrency().equals(shopCurrency);
        }
    }

    List<Match> of(List<Movement> page) {
        List<Movement> movements = page.stream().map(this::withOrderId).toList();
        Set<String> ids = movements.stream()
                .map(Movement::orderId)
                .filter(Objects::nonNull)
                .collect(toSet());
        Map<String, KnownOrder> known = orders(ids);
        Map<String, List<Payment>> payments = paymentsOf(known.values());
        var matches = new ArrayList<Match>();
        for (Movement moved : movements) {
            String orderId = Words.text(moved.orderId());
            List<Payment> ofOrder = payments.getOrDefault(orderId, List.of());
            Payment payment =
                    moved.kind().isPayment() ? paymentOf(moved, ofOrder).orElse(null) : null;
            Movement named = payment == null ? moved : moved.withTransactionId(payment.transactionId());
            matches.add(new Match(named, payment, ofOrder, known.get(orderId)));
        }
        return matches;
    }

    public Map<String, KnownOrder> orders(Collection<String> ids) {
        return orders.findAll(shop, ids);
    }

    /** By the order's id, as they were booked. */
    public Map<String, List<Payment>> paymentsOf(Collection<KnownOrder> known) {
        List<Long> seqs =
                known.stream().flatMap(order -> order.entries().stream()).toList();
        return feed.at(seqs).stream()
                .filter(entry -> entry.type() == EntryType.PAYMENT)
                .collect(groupingBy(FeedEntry::order, Collectors.mapping(FeedEntry::payment, Collectors.toList())));
    }

    /** For an order's share of a transaction, the platform promises only the order's name. */
    private Movement withOrderId(Movement moved) {
        if (moved.orderId() != null || moved.orderName() == null) {
            return moved;
        }
        List<OrderView> named = search.exactly(moved.orderName(), null, 2).items();
        return named.size() == 1 ? moved.withOrderId(named.get(0).id()) : moved;
    }

    /** A transaction that names only its order, such as a supplier's credit, is matched only if exactly one payment fits. */
    private static Optional<Payment> paymentOf(Movement moved, List<Payment> ofOrder) {
        if (moved.transactionId() != null) {
            return ofOrder.stream()
                    .filter(payment -> payment.transactionId().equals(moved.transactionId()))
                    .findFirst();
        }
        // A refund's failure has the sign of a payment.
        int sign = moved.kind() == Payout.Kind.REFUND ? -1 : moved.amount().signum();
        List<Payment> possible = ofOrder.stream()
                .filter(payment ->
                        payment.moved().signum() == sign && Account.of(payment).isWithin(Account.CLEARING))
                .toList();
        List<Payment> equal = possible.stream()
                .filter(payment ->
                        payment.moved().abs().compareTo(moved.amount().abs()) == 0)
                .toList();
        return Stream.of(equal, possible)
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0))
                .findFirst();
    }
}
