package dev.bookonce.practice.state;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One signed entry of Shopify's ledger.
 *
 * @param units null on an adjustment, which has neither line nor quantity
 * @param rate the exchange rate of its day
 */
public record Sale(
        String id,
        Action action,
        Product.Kind kind,
        @Nullable Units units,
        Charge charge,
        BigDecimal rate) {
    public enum Action {
        ORDER,
        RETURN,
        UPDATE,
        UNKNOWN
    }

    public static Sale adjustment(String id, BigDecimal amount, BigDecimal rate) {
        return new Sale(id, Action.RETURN, Product.Kind.ADJUSTMENT, null, Charge.untaxed(amount), rate);
    }
}
