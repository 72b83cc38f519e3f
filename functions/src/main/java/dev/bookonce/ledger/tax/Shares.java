package dev.bookonce.ledger.tax;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Splits an amount in proportion, losing nothing to rounding. */
final class Shares {
    private Shares() {}

    /** The weights must not add up to zero. */
    static List<BigDecimal> of(BigDecimal amount, List<BigDecimal> weights) {
        BigDecimal whole = weights.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        var shares = new ArrayList<BigDecimal>();
        BigDecimal weightSoFar = BigDecimal.ZERO;
        BigDecimal given = BigDecimal.ZERO;
        for (BigDecimal weight : weights) {
            weightSoFar = weightSoFar.add(weight);
            BigDecimal due = part(amount, weightSoFar, whole);
            shares.add(due.subtract(given));
            given = due;
        }
        return shares;
    }

    static List<BigDecimal> equal(BigDecimal amount, long parts) {
        return of(amount, Collections.nCopies((int) parts, BigDecimal.ONE));
    }

    /** Rounds each part by itself, so the parts need not add up to the amount. */
    static List<BigDecimal> parts(BigDecimal amount, List<BigDecimal> weights, BigDecimal whole) {
        return weights.stream().map(weight -> part(amount, weight, whole)).toList();
    }

    /** {@code amount * part / whole}, rounded to the amount's own decimal places. */
    private static BigDecimal part(BigDecimal amount, BigDecimal part, BigDecimal whole) {
        return amount.multiply(part).divide(whole, amount.scale(), RoundingMode.HALF_UP);
    }
}
