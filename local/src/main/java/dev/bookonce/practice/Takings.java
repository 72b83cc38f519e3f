package dev.bookonce.practice;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.PaymentsAccount.Movement;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.ShopDetails;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the orders' payments and refunds into movements of Shopify Payments, each once, at a fee of 2.9% and 0.30. */
final class Takings {
    private static final BigDecimal FEE_RATE = new BigDecimal("0.029");
    private static final BigDecimal FEE_FIXED = new BigDecimal("0.30");

    private final BackOffice office;
    private final ShopDetails details;
    private final Map<String, Movement> takenIn = new TreeMap<>();
    private @Nullable String currency;
    private BigDecimal rate = BigDecimal.ONE;

    Takings(BackOffice office, ShopDetails details) {
        this.office = office;
        this.details = details;
    }

    void payOutIn(String payoutCurrency) {
        currency = payoutCurrency;
    }

    void convertAt(BigDecimal newRate) {
        rate = newRate;
    }

    List<Movement> all() {
        return List.copyOf(takenIn.values());
    }

    /** Returns a movement for each new payment or refund through the chosen gateways. */
    List<Movement> takeInNew(Predicate<String> gateway, Supplier<String> id) {
        var fresh = new ArrayList<Movement>();
        for (OrderState order : office.store().all()) {
            for (Transaction moved : order.account().movements()) {
                if (gateway.test(moved.gateway())
                        && order.origin().source() != OrderState.Source.TEST
                        && !takenIn.containsKey(moved.id())) {
                    BigDecimal amount = order.origin()
                            .pricing()
                            .inShopCurrency(moved.amount(), moved.rate())
                            .multiply(rate);
                    fresh.add(takeIn(order, moved, amount, id.get()));
                }
            }
        }
        return fresh;
    }

    Movement takeIn(OrderState order, Transaction moved, BigDecimal amount, String id) {
        Movement movement = movement(order, moved, rounded(amount), id);
        takenIn.put(moved.id(), movement);
        return movement;
    }

    Movement movement(OrderState order, Transaction moved, BigDecimal amount, String id) {
        BigDecimal fee = moved.isPayment() ? amount.multiply(FEE_RATE).add(FEE_FIXED) : BigDecimal.ZERO;
        return new Movement(
                id,
                moved.isPayment() ? "CHARGE" : "REFUND",
                moved.at(),
                currency(),
                moved.isPayment() ? amount : amount.negate(),
                rounded(fee),
                moved.id(),
                order.id(),
                order.origin().name(),
                List.of());
    }

    String currency() {
        return requireNonNullElse(currency, details.currency());
    }

    BigDecimal rounded(BigDecimal amount) {
        return amount.setScale(Pricing.places(currency()), RoundingMode.HALF_UP);
    }
}
