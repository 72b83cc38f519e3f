package dev.bookonce.practice.woocommerce.orders;

/** A gateway, as WooCommerce names it. */
public record PaymentMethod(String id, String title) {
    static final PaymentMethod CARD = new PaymentMethod("card", "Card");
    static final PaymentMethod BANK_TRANSFER = new PaymentMethod("bacs", "Direct bank transfer");

    /** @param gateway as an order's true state names it */
    static PaymentMethod of(String gateway) {
        return switch (gateway) {
            case "shopify_payments" -> CARD;
            case "bank_deposit", "bacs" -> BANK_TRANSFER;
            case "cash", "cod" -> new PaymentMethod("cod", "Cash on delivery");
            default -> new PaymentMethod(gateway, gateway);
        };
    }
}
