package dev.bookonce.practice.prestashop.orders;

import dev.bookonce.practice.overwritten.StoredRefund;
import dev.bookonce.practice.prestashop.database.Database;
import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** Writes payments, which belong to a cart's reference and to no order. */
record PaymentWriter(Database database, ShopRecords shop) {
    private record Received(Transaction by, BigDecimal amount) {}

    /** Writes what these orders have newly been paid as one payment, and returns its amount. */
    BigDecimal write(List<WrittenOrder> orders) {
        List<Received> received = orders.stream()
                .flatMap(order ->
                        all(order.truth).filter(each -> order.done.add(each.by().id())))
                .toList();
        BigDecimal amount = received.stream().map(Received::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
        if (amount.signum() != 0) {
            WrittenOrder order = orders.get(0);
            Transaction first = received.get(0).by();
            PaymentModule module = PaymentModule.of(first);
            database.save(Schema.ORDER_PAYMENTS
                    .blank()
                    .with("order_reference", order.reference())
                    .with("id_currency", shop.currency(order.truth.pricing().currency()))
                    .with("amount", amount)
                    .with("payment_method", module.title())
                    .with("conversion_rate", Prices.conversionRate(first.rate()))
                    .with("transaction_id", module.equals(PaymentModule.CARD) ? "ch_" + first.id() : "")
                    .with("date_add", shop.local(first.at())));
        }
        return amount;
    }

    /** What is paid out with no slip is a payment below zero. The back office refuses one, but some modules write it. */
    private static Stream<Received> all(OrderState order) {
        return Stream.concat(
                order.transactions().stream()
                        .filter(Transaction::isPayment)
                        .map(each -> new Received(each, each.amount())),
                StoredRefund.shownOf(order).stream()
                        .flatMap(refund -> order.transactionsOf(refund.truth()).stream()
                                .map(each -> new Received(
                                        each, SlipWriter.credited(refund).subtract(refund.amount())))));
    }
}
