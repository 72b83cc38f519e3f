package dev.bookonce.payouts;

import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.Period;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a shop's booked payouts leave for the next. Every payout's entry is conditional on this row's version, so two that claim
 * one payment cannot both be booked.
 *
 * @param returned the money of failed payouts that has not been paid again
 * @param gateways those whose payments come in payouts
 * @param rates by currency, what the last payout in it was worth
 */
record PayoutBooks(List<Returned> returned, List<String> gateways, Map<String, Rate> rates) {
    /** No shop can opt out of Shop Cash. Any other gateway is added when a charge of its comes in a payout. */
    static final PayoutBooks EMPTY =
            new PayoutBooks(List.of(), List.of(Payment.SHOPIFY_PAYMENTS, "shop_cash"), Map.of());

    private static final Period RATE_HOLDS_FOR = Period.ofDays(45);

    record Returned(String payoutId, String currency, BigDecimal amount, BigDecimal shopAmount) {
        /** Of as much of it as is paid again, in the shop's currency. */
        BigDecimal worthOf(BigDecimal part) {
            return amount.signum() == 0
                    ? part
                    : shopAmount.multiply(part).divide(amount, shopAmount.scale(), RoundingMode.HALF_UP);
        }
    }

    record Rate(LocalDate date, BigDecimal value) {}

    Optional<Returned> returnedOf(String payoutId) {
        return returned.stream()
                .filter(money -> money.payoutId.equals(payoutId))
                .findFirst();
    }

    /** Good enough to tell a part of a payment from the whole, and never used to guess what a payout is worth. */
    Optional<BigDecimal> roughRate(String currency, LocalDate day) {
        return Optional.ofNullable(rates.get(currency))
                .filter(rate -> rate.date.plus(RATE_HOLDS_FOR).isAfter(day))
                .map(Rate::value);
    }

    /** @param entry with the signs that it has in the books */
    PayoutBooks after(Payout entry, Set<String> gatewaysOfCharges) {
        var left = new LinkedHashMap<String, Returned>();
        returned.forEach(money -> left.put(money.payoutId, money));
        for (Payout.Line line : entry.lines()) {
            String failed = line.failedPayoutId();
            if (failed != null) {
                left.merge(
                        failed,
                        new Returned(
                                failed,
                                entry.currency(),
                                line.amount().negate(),
                                line.shopAmount().negate()),
                        PayoutBooks::sum);
            }
        }
        var newRates = new TreeMap<>(rates);
        if (!entry.currency().equals(entry.shopCurrency())
                && entry.hasTransactions()
                && entry.amount().signum() != 0) {
            newRates.put(
                    entry.currency(),
                    new Rate(entry.happenedOn(), entry.shopAmount().divide(entry.amount(), MathContext.DECIMAL64)));
        }
        return new PayoutBooks(
                List.copyOf(left.values()),
                Stream.concat(gateways.stream(), gatewaysOfCharges.stream())
                        .distinct()
                        .toList(),
                newRates);
    }

    /** Null once all of it has been paid again. */
    private static @Nullable Returned sum(Returned one, Returned more) {
        BigDecimal amount = one.amount.add(more.amount);
        return amount.signum() == 0
                ? null
                : new Returned(one.payoutId, one.currency, amount, one.shopAmount.add(more.shopAmount));
    }
}
