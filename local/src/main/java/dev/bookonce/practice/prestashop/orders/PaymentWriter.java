package dev.bookonce.practice.prestashop.orders;

import dev.bookonce.practice.prestashop.database.Database;
import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.util.List;

/** Writes payments, which belong to a cart's reference and to no order. */
record PaymentWriter(Database database, ShopRecords shop) {

    /** Writes what these orders have newly been paid as one payment, and returns its amount. */
    BigDecimal write(List<WrittenOrder> orders) {
        List<Transaction> received = orders.stream()
                .flatMap(order -> order.truth.transactions().stream()
                        .filter(each -> each.isPayment() && order.done.add(each.id())))
                .toList();
        BigDecimal amount = received.stream().map(Transaction::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
        if (amount.signum() != 0) {
            WrittenOrder order = orders.get(0);
            Transaction first = received.get(0);
            PaymentModule module = PaymentModule.of(first);
            // A payment at the checkout has the rate 1, whatever its currency.
            boolean atTheCheckout = order.calledFor == null;
            database.save(Schema.ORDER_PAYMENTS
                    .blank()
                    .with("order_reference", order.reference())
                    .with("id_currency", shop.currency(order.truth.pricing().currency()))
                    .with("amount", amount)
                    .with("payment_method", module.title())
                    .with("conversion_rate", atTheCheckout ? BigDecimal.ONE : Prices.conversionRate(first.rate()))
                    .with("transaction_id", module.equals(PaymentModule.CARD) ? "ch_" + first.id() : "")
                    .with("date_add", shop.local(first.at())));
        }
        return amount;
    }
}
