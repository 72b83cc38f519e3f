package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Checks one order's amounts in the shop's currency against the rate at which it was placed. */
final class ShopCurrency {
    /** The feed states a rate to 14 digits. */
    private static final BigDecimal RATE_ERROR = new BigDecimal("1e-13");

    private final String name;
    private final Pricing pricing;
    private final BigDecimal rate;
    private final BigDecimal halfAUnit;
    private final Map<String, BigDecimal> sums = new HashMap<>();

    /** A payment can absorb the rounding of the documents and payments before it. */
    private int roundings;

    ShopCurrency(OrderState placed) {
        name = "order " + placed.id();
        pricing = placed.pricing();
        BigDecimal charged = BigDecimal.ZERO;
        BigDecimal brought = BigDecimal.ZERO;
        for (Sale sale : placed.agreements().get(0).sales()) {
            charged = charged.add(sale.charge().total());
            brought = brought.add(pricing.inShopCurrency(sale.charge().total(), sale.rate()));
        }
        rate = brought.divide(charged, MathContext.DECIMAL128);
        halfAUnit = BigDecimal.valueOf(
                5, Currency.getInstance(pricing.shopCurrency()).getDefaultFractionDigits() + 1);
    }

    /**
     * @param standing what stands invoiced with this document, here or before the cut-over
     * @param roundingsElsewhere at most how many amounts were converted before the cut-over
     */
    void checkDocument(JsonNode document, int sign, Sums standing, int roundingsElsewhere) {
        checkCurrencies(document);
        roundings++;
        requireNear("The exchange rate", rate, Fields.amount(document, "exchangeRate"), BigDecimal.ZERO);
        for (String field : List.of("shopTotal", "shopTax")) {
            boolean total = field.equals("shopTotal");
            BigDecimal amount = Fields.amount(document, total ? "total" : "tax", sign);
            BigDecimal found = Fields.amount(document, field, sign);
            BigDecimal sum = sums.merge(field, found, BigDecimal::add);
            BigDecimal ownSum = sums.merge(field + " unconverted", amount, BigDecimal::add);
            if ((total ? standing.total() : standing.tax()).signum() != 0) {
                requireNear("A document's " + field, amount.multiply(rate), found, halfAUnit);
            } else {
                // The last reversal absorbs the rounding of all before it.
                BigDecimal slack = halfAUnit.multiply(BigDecimal.valueOf(roundingsElsewhere));
                requireNear("After a full reversal, the sum of " + field, ownSum.multiply(rate), sum, slack);
            }
        }
    }

    void checkPayment(JsonNode payment, Transaction moved) {
        checkCurrencies(payment);
        BigDecimal thatDay = pricing.inShopCurrency(moved.amount(), moved.rate());
        requireNear("A payment's shopAmount", thatDay, Fields.amount(payment, "shopAmount"), BigDecimal.ZERO);
        requireNear(
                "A payment's fxDifference",
                moved.amount().multiply(rate),
                thatDay.subtract(Fields.amount(payment, "fxDifference", moved.isPayment() ? 1 : -1)),
                halfAUnit.multiply(BigDecimal.valueOf(2L * ++roundings)));
    }

    private void checkCurrencies(JsonNode data) {
        requireEqual(
                Kind.MISCONVERTED,
                "The currencies of " + name,
                List.of(pricing.currency(), pricing.shopCurrency()),
                List.of(
                        data.path("currency").asString(),
                        data.path("shopCurrency").asString()));
    }

    private void requireNear(String what, BigDecimal exact, BigDecimal found, BigDecimal slack) {
        if (exact.subtract(found).abs().compareTo(slack.add(exact.abs().multiply(RATE_ERROR))) > 0) {
            throw new Violation(
                    Kind.MISCONVERTED,
                    what + " of " + name + " should come to " + exact.round(MathContext.DECIMAL64) + ", and comes to "
                            + found + ".");
        }
    }
}
