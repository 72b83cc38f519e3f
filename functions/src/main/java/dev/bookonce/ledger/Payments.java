package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Draft;
import dev.bookonce.ledger.entry.Payment;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;

/** Each successful sale, capture or refund transaction is recorded once. */
final class Payments {
    private Payments() {}

    static List<Draft> missing(ExchangeRate rate, Books books) {
        var seen = new HashSet<>(books.booked().transactions());
        return books.order().movements().stream()
                .filter(transaction -> !books.isOpening(transaction.at()) && seen.add(transaction.id()))
                .<Draft>map(transaction -> new Draft.NewPayment(payment(transaction, rate, books.order())))
                .toList();
    }

    private static Payment payment(Transaction transaction, ExchangeRate rate, OrderSnapshot order) {
        boolean incoming = transaction.kind() == Transaction.Kind.PAYMENT;
        BigDecimal shopAmount = Amounts.written(transaction.shopAmount(), order.shopCurrency());
        BigDecimal dearer = shopAmount.subtract(rate.convert(transaction.amount()));
        return new Payment(
                transaction.id(),
                incoming ? Payment.Kind.PAYMENT : Payment.Kind.REFUND,
                transaction.gateway(),
                order.dateOf(transaction.at()),
                Amounts.written(transaction.amount(), order.currency()),
                order.currency(),
                shopAmount,
                order.shopCurrency(),
                incoming ? dearer : dearer.negate());
    }
}
