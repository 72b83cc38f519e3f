package dev.bookonce.practice.prestashop.orders;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Transaction;

/** A gateway, as PrestaShop names it. */
record PaymentModule(String name, String title) {
    static final PaymentModule CARD = new PaymentModule("card", "Card");

    private static final PaymentModule TRANSFER = new PaymentModule("ps_wirepayment", "Bank transfer");

    /** An order that is placed without its money awaits a bank transfer. */
    static PaymentModule of(OrderState order) {
        return order.transactions().stream().findFirst().map(PaymentModule::of).orElse(TRANSFER);
    }

    static PaymentModule of(Transaction payment) {
        return switch (payment.gateway()) {
            case "shopify_payments" -> CARD;
            case "bank_deposit" -> TRANSFER;
            case "cash" -> new PaymentModule("ps_cashondelivery", "Cash on delivery");
            default -> new PaymentModule(payment.gateway(), payment.gateway());
        };
    }
}
