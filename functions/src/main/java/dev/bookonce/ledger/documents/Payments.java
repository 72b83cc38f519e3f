package dev.bookonce.ledger.documents;

import dev.bookonce.contract.feed.Payment;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Transaction;
import java.util.HashSet;
import java.util.List;

/** Each successful sale, capture or refund transaction is recorded once. */
public final class Payments {
    private Payments() {}

    public static Ruling rule(OrderFacts facts) {
        return facts.history()
                .rate()
                .map(rate -> Ruling.book(missing(rate, facts)))
                .orElse(Ruling.NONE);
    }

    private static List<Draft> missing(ExchangeRate rate, OrderFacts facts) {
        var seen = new HashSet<>(facts.booked().transactions());
        return facts.order().movements().stream()
                .filter(transaction -> !facts.isOpening(transaction.at()) && seen.add(transaction.id()))
                .<Draft>map(transaction -> new Draft.NewPayment(payment(transaction, rate, facts.order())))
                .toList();
    }

    private static Payment payment(Transaction transaction, ExchangeRate rate, OrderSnapshot order) {
        boolean incoming = transaction.kind() == Transaction.Kind.PAYMENT;
        Money dearer = transaction.shopAmount().subtract(rate.convert(transaction.amount()));
        return new Payment(
                transaction.id(),
                incoming ? Payment.Kind.PAYMENT : Payment.Kind.REFUND,
                transaction.gateway(),
                order.dateOf(transaction.at()),
                transaction.amount().writtenIn(order.currency()),
                order.currency(),
                transaction.shopAmount().writtenIn(order.shopCurrency()),
                order.shopCurrency(),
                (incoming ? dearer : dearer.negate()).writtenIn(order.shopCurrency()));
    }
}
