package dev.bookonce.support;

import java.math.BigDecimal;
import java.util.stream.Stream;

/** Sums of plain amounts, which must all be in one currency. */
public final class Amounts {
    private Amounts() {}

    public static BigDecimal sum(Stream<BigDecimal> amounts) {
        return amounts.reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
